import { useQuery } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useState } from "react";
import { useIntl } from "react-intl";
import { Redirect, useParams } from "wouter";
import { answer, api } from "../api/client";
import { useCurrency, useMe } from "../api/session";
import { Shell } from "../app/Shell";
import { DeadEnd } from "../app/DeadEnd";
import type { HouseFelt, OwnBox } from "../generated/socket";
import { useFormatAmount } from "../money/Figure";
import { RoundInspector } from "../proof/roundInspector";
import { addRefusals, useRefusalText } from "../refusals/useRefusalText";
import { connection } from "../socket/connection";
import { useCommandTo } from "../table/context";
import { TalkContext } from "../table/talk/context";
import { useWatch } from "../table/useWatch";
import { Loading, useTitle } from "../ui";
import { addressOf, type Wish } from "./address";
import { HouseContext, type House } from "./context";
import { GAMES } from "./games";
import { HouseScreen } from "./HouseScreen";
import { houseRefusals } from "./refusals";
import { useBetting } from "./useBetting";
import { useCash } from "./useCash";
import { useFindings } from "./useFindings";
import { useReveal } from "./useReveal";
import { gameNames, type GameName } from "./words";

addRefusals(houseRefusals);

interface TableProps {
  id: string;
  watched: ReturnType<typeof useWatch>;
  felt: HouseFelt;
  own: OwnBox;
  onSit: () => void;
}

function HouseTable({ id, watched: { feed, link, gone }, felt, own, onSit }: TableProps) {
  const viewer = useMe().id;
  const game = GAMES[felt.game];
  const currency = useCurrency(felt.currency);
  const send = useCommandTo(id, currency);
  const format = useFormatAmount(currency);
  const reveal = useReveal(felt.round);
  const findings = useFindings(feed, felt.round?.over === true && reveal !== "paid");
  const betting = useBetting(id, felt, viewer);
  const cash = useCash(felt, own, reveal);

  const stool = gone ? undefined : felt.stools.find(({ player }) => player === viewer);
  const placed = stool?.bets.ante !== undefined;
  const round = placed || felt.round?.number === betting.cleared ? null : felt.round;
  const box = round?.boxes.find(({ player }) => player === viewer) ?? null;
  const { ante, side } = betting.stakes;
  const laid = { ...Object.fromEntries(game.antes.map((spot) => [spot, ante])), [game.side]: side };
  const bets = box?.bets ?? (placed ? stool.bets : laid);

  // With no bet at stake, going elsewhere frees the seat, so that nobody waits for it.
  const leave = useEffectEvent(() => {
    if (stool && !placed && !(box && !round?.over)) connection.do(id, { type: "leave-stool" }).catch(() => undefined);
  });
  useEffect(() => () => leave(), []);

  const standing = { id, viewer, live: link === "live", seated: stool !== undefined };
  const house: House = {
    ...standing,
    game,
    felt,
    own,
    currency,
    round,
    box,
    reveal,
    findings,
    bets,
    placed,
    cash,
    betting,
    format,
    send,
  };
  return (
    <HouseContext value={house}>
      <TalkContext value={{ game: id, viewer, feed }}>
        <HouseScreen link={gone ? "live" : link} onSit={onSit} />
      </TalkContext>
    </HouseContext>
  );
}

function Seating({ wish }: { wish: Wish }) {
  const title = useIntl().formatMessage(gameNames[wish.game]);
  const refusalText = useRefusalText();
  const [sitting, setSitting] = useState(0);
  const seat = useQuery({
    queryKey: ["house-seat", wish, sitting],
    queryFn: () => answer(api.POST("/api/house-games/play", { body: wish })),
    staleTime: "static",
    gcTime: 0,
  });
  const id = seat.data?.game ?? null;
  const watched = useWatch(id, RoundInspector);
  const { "house-felt": felt, "own-box": own } = watched.parts;
  const sit = () => setSitting(sitting + 1);
  useTitle(title);
  if (id && felt && own) return <HouseTable key={id} id={id} watched={watched} felt={felt} own={own} onSit={sit} />;
  const refusal = seat.error ?? watched.gone;
  if (!refusal) return <Loading />;
  return (
    <Shell>
      <DeadEnd title={title} description={refusalText(refusal)} />
    </Shell>
  );
}

export default function HousePage() {
  const { game = "", table, currency = "" } = useParams();
  if (!Object.hasOwn(GAMES, game)) return <Redirect replace to="/" />;
  const wish = { game: game as GameName, shared: table === "shared", currency };
  return <Seating key={addressOf(wish)} wish={wish} />;
}
