import { useQuery } from "@tanstack/react-query";
import { useEffect, useMemo, useState } from "react";
import { useIntl } from "react-intl";
import { useMe, useSession } from "../../api/session";
import type { Currency } from "../../generated/http";
import type { Billing, Entries, OwnEntry, Progress, Seating } from "../../generated/socket";
import { isApiBot } from "../../people/bots";
import type { Kind } from "../../table/context";
import type { Play, Watched } from "../../table/useWatch";
import { detailsOf, isOver } from "../details";
import { useDirector, type Director } from "../director";
import { askedOf } from "./asks";
import type { Contest, TournamentTable } from "./context";
import { paneName } from "./formats/MultiEntry";
import { StandIn } from "./StandIn";
import { TournamentScreen } from "./TournamentScreen";
import { TournamentTidings } from "./TournamentTidings";
import { useMovingWatch } from "./useMovingWatch";

const TOURNAMENT: Kind = { Screen: TournamentScreen, Tidings: TournamentTidings };
const TOURNAMENT_CHIPS: Currency = { code: "chips", decimals: 0, free: true, rate: null };

/** One entry, one table, or with neither the viewer's latest entry. */
export interface Following {
  entry?: number;
  table?: string;
}

function entryIn(own: Entries | null, { entry, table }: Following): OwnEntry | null {
  if (!own || table) return null;
  if (entry !== undefined) return own.entries.find(({ id }) => id === entry) ?? null;
  return own.entries.findLast(({ status }) => status === "playing") ?? own.entries.at(-1) ?? null;
}

/** The table that is followed. Once that has closed, and unless the viewer plays on, it is the first that is open. */
function useFollowedTable(game: string, following: Following) {
  const { progress, entries } = useDirector(game);
  const [closed, setClosed] = useState<string[]>([]);
  const entry = entryIn(entries, following);
  const wanted = following.table ?? entry?.table ?? null;
  const roams = wanted ? closed.includes(wanted) && entry?.status !== "playing" : following.entry === undefined;
  const details = detailsOf(game, useMe().id);
  const seeks = roams && progress?.phase === "running";
  const { data, refetch } = useQuery({ ...details, enabled: seeks });
  const open = data?.tables.find(({ id }) => !closed.includes(id))?.id;
  const lost = seeks && data !== undefined && !open;
  useEffect(() => void (lost && refetch()), [lost, refetch, progress?.revision]);

  const [last, setLast] = useState<string | null>(null);
  const target = roams ? ((seeks ? open : null) ?? last) : wanted;
  if (target !== last) setLast(target);
  const watch = useMovingWatch(target);
  if (watch.missing && !closed.includes(watch.missing)) setClosed([...closed, watch.missing]);
  return { ...watch, expected: seeks || (target !== null && !watch.missing) };
}

/** Whether the viewer plays on in this entry's stead, which one of several entries at once does not. */
function isSucceeded(entry: OwnEntry, own: Entries, { settings }: Billing, { day }: Progress): boolean {
  const dayGone = entry.place === null && entry.day < day;
  return own.entries.some(
    ({ id, status }) => status === "playing" && (dayGone || (settings.entries_at_once === 1 && id > entry.id)),
  );
}

function useContest({ billing, progress, entries: own, listen }: Director, following: Following): Contest | null {
  const { currencies } = useSession();
  const viewer = useMe().id;
  const [putAway, setPutAway] = useState<string>();
  const [votedOn, setVotedOn] = useState<number>();
  const entry = entryIn(own, following);
  return useMemo(() => {
    const money = currencies.find(({ code }) => code === billing?.settings.currency);
    if (!billing || !progress || !own || !money) return null;
    const { motion } = progress;
    // A prize that is known only later brings the card back.
    const card = `${entry?.id} ${entry?.prize ?? 0} ${entry?.status === "bagged" && entry.chips}`;
    const ended = entry?.status === "out" || entry?.status === "bagged";
    return {
      billing,
      progress,
      own,
      money,
      entry,
      finished: ended && !isSucceeded(entry, own, billing, progress) && card !== putAway ? entry : null,
      mayVote:
        entry?.status === "playing" &&
        motion !== null &&
        ![motion.by, motion.barred].includes(viewer) &&
        motion.id !== votedOn,
      putCardAway: () => setPutAway(card),
      noteVote: () => setVotedOn(motion?.id),
      listen,
    };
  }, [billing, progress, own, entry, currencies, putAway, votedOn, viewer, listen]);
}

/** Players who went out or were moved keep their places while the hand's result is on show. */
function withDeparted({ seating, hand, feed }: Play): Seating {
  const departed = (hand?.over ? hand.players : []).flatMap(({ seat, player, stack }) => {
    const nickname = feed.nicknameOf(player);
    if (!nickname || seating.seats.some((view) => view.seat === seat || view.player === player)) return [];
    return [{ seat, player, stack, nickname, bot: isApiBot(player), online: true, status: "playing" as const }];
  });
  return departed.length > 0 ? { ...seating, seats: [...seating.seats, ...departed] } : seating;
}

export function useWatchTournament(game: string, following: Following): Watched & { contest: Contest | null } {
  const intl = useIntl();
  const { play, parts, feed, link, gone, expected } = useFollowedTable(game, following);
  const director = useDirector(game, () => feed.caughtUp());
  const contest = useContest(director, following);
  const { "at-table": at, "own-chair": chair } = parts;
  return useMemo(() => {
    if (!contest) return { contest, table: null, link: "waiting", gone: director.gone };
    const { billing, progress, own, entry, finished } = contest;
    const { variant, limit, timing } = billing.settings;
    const name = paneName(intl, contest);
    const held = finished !== null || (entry?.status === "playing" && !isOver(progress));
    const running = progress.phase === "running";
    const betweenDays = gone && !running && !isOver(progress);
    // The viewer's seat shows in its own pane alone.
    const taken = finished && own.entries.some(({ status, table }) => status === "playing" && table === play?.game);
    if (!play || !at || betweenDays || taken) {
      if (expected && !taken) return { contest, table: null, link: "waiting", gone: null };
      const standIn = { name, held, screen: <StandIn contest={contest} /> };
      return { contest, table: null, link: "live", gone: null, standIn };
    }
    // A table that has closed stays as it was last seen, with nothing to reconnect to.
    const table: TournamentTable = {
      ...play,
      ...(gone && { live: true, ownTurn: null }),
      kind: TOURNAMENT,
      contest,
      at,
      name,
      stakes: { variant, limit, big_blind: progress.blinds.big_blind, straight_over_trips: false },
      timing,
      currency: TOURNAMENT_CHIPS,
      seating: withDeparted(play),
      ownSeat: gone || !running ? null : (chair?.seat ?? null),
      asks: askedOf(contest, play.viewer),
      held,
      queued: entry?.status === "waiting",
      leave: null,
    };
    return { contest, table, link: gone ? "live" : link, gone: null };
  }, [intl, contest, play, at, chair, link, gone, expected, director.gone]);
}
