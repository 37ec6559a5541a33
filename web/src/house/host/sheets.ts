import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../../api/client";
import { queries } from "../../api/queries";
import type { HouseGameSheet } from "../../generated/http";
import type { HouseGameRules } from "../../generated/socket";
import { addRefusals } from "../../refusals/useRefusalText";
import { useSettled } from "../../ui/useSettled";
import { houseRefusals } from "../refusals";

addRefusals(houseRefusals);

export const HOST_PATH = "/staff/house-games";

const TYPING_MS = 600;
const POLL_MS = 700;

export type Sheet = Omit<HouseGameSheet, "rules"> & { rules: HouseGameRules };

export function useSheets() {
  return useQuery({
    queryKey: ["house-games"],
    queryFn: () => answer(api.GET("/api/house-games")) as Promise<Sheet[]>,
  });
}

export async function saveRules(rules: HouseGameRules, player_has_edge: boolean) {
  const path = { game: rules.pays.game };
  await answer(api.PUT("/api/house-games/{game}", { params: { path }, body: { rules, player_has_edge } }));
  await queries.invalidateQueries({ queryKey: ["house-games"] });
}

/** The edges of a draft, asked for once the typing stops. There is never an answer for an earlier draft. */
export function useWorking(rules: HouseGameRules | null) {
  const typed = rules && JSON.stringify([rules.pays, rules.least, rules.most]);
  const settled = useSettled(typed, TYPING_MS);
  return useQuery({
    queryKey: ["staff", "house-odds", typed],
    queryFn: () => rules && answer(api.POST("/api/house-games/odds", { body: rules })),
    enabled: typed !== null && typed === settled,
    refetchInterval: ({ state }) => !state.error && !state.data?.edges && POLL_MS,
    refetchIntervalInBackground: true,
  });
}
