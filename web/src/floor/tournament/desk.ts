import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import type { IntlShape } from "react-intl";
import { answer, api } from "../../api/client";
import { queries } from "../../api/queries";
import type { DeskEntry, SendDeskOrder, Spot, TournamentDesk } from "../../generated/http";
import { requestId } from "../../people/requestId";
import { Refusal } from "../../refusals/refusal";
import { useRefusalText } from "../../refusals/useRefusalText";
import type { Tournament } from "../../tournament/details";
import { toast } from "../../ui";
import { atTheDesk } from "./refusals";

export type DeskOrder = SendDeskOrder["order"];

export interface DeskProps {
  tournament: Tournament;
  desk: TournamentDesk;
}

const MOST_RETRIES = 3;

export function useDesk({ game, progress }: Tournament) {
  return useQuery({
    queryKey: ["desk", game, progress.revision, progress.phase, progress.stops, progress.clock.rebuys_end],
    queryFn: () => answer(api.GET("/api/tournaments/{game}/desk", { params: { path: { game } } })),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/**
 * `send` is for a form, which shows the refusal that it throws. `press` is for a lone button. After a lost reply the
 * order goes again under the same id.
 */
export function useOrders({ game, currency }: Tournament) {
  const refusalText = useRefusalText(currency);
  const { mutateAsync, isPending } = useMutation({
    async mutationFn(body: SendDeskOrder) {
      try {
        await answer(api.POST("/api/tournaments/{game}/desk", { params: { path: { game } }, body }));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (error.code !== "repeated") throw atTheDesk(error);
      }
    },
    retry: (failures, error) => failures < MOST_RETRIES && error.message === "unreachable",
    onSettled: () => queries.invalidateQueries({ queryKey: ["desk", game] }),
  });
  const send = (order: DeskOrder) => mutateAsync({ id: requestId(), order });
  const press = (order: DeskOrder, then?: () => void) =>
    void send(order).then(then, (error) => toast(refusalText(error), "bad"));
  return { send, press, isPending };
}

export const isIn = ({ status }: DeskEntry) => status !== "out";

/** T11: with one player left, or only those who all win the same. */
export function endsWith({ prizes, progress }: Tournament, left: number): boolean {
  return left === 1 || (progress.next_prize !== null && prizes[left - 1] === prizes[0]);
}

export function spotName(intl: IntlShape, { table, seat }: Spot): string {
  return intl.formatMessage(
    { id: "liveDesk.spot", defaultMessage: "Table {table}, seat {seat}" },
    { table, seat: seat + 1 },
  );
}

/** Those who have seats, in the order of tables and seats. */
export function bySeat({ entries }: TournamentDesk): (DeskEntry & { spot: Spot })[] {
  const seated = entries.flatMap(({ spot, ...entry }) => (spot ? { ...entry, spot } : []));
  return seated.sort((a, b) => a.spot.table - b.spot.table || a.spot.seat - b.spot.seat);
}
