import { useEffect, useMemo } from "react";
import { useMe, useSession } from "../api/session";
import { connection } from "../socket/connection";
import { useStore } from "../ui/store";
import type { Table } from "./context";
import { TableFeed, type TableState } from "./feed";

/** `table` is null until the first snapshot. */
export type Watched = Pick<TableState, "link" | "gone"> & { table: Table | null };

/** Watches a game for as long as the caller is on the page. */
export function useWatch(game: string): Watched {
  const viewer = useMe().id;
  const { currencies } = useSession();
  const feed = useMemo(() => new TableFeed(viewer, () => connection.refresh(game)), [viewer, game]);
  useEffect(() => connection.watch(game, feed), [game, feed]);
  const { parts, link, gone } = useStore(feed.state);

  const table = useMemo(() => {
    const { "cash-table": cash, seating, felt, hole, place } = parts;
    const currency = currencies.find(({ code }) => code === cash?.settings.currency);
    if (!cash || !seating || !currency) return null;
    const hand = felt?.hand ?? null;
    const player = hand?.players.find((other) => other.player === viewer);
    return {
      game,
      feed,
      viewer,
      live: link === "live",
      settings: cash.settings,
      closing: cash.closing,
      currency,
      seating,
      hand,
      hole: hole && hole.hand === hand?.number && hole.cards.length > 0 ? hole : null,
      ownSeat: place?.seat ?? null,
      ownTurn: hand?.turn && hand.turn.seat === player?.seat ? hand.turn : null,
    };
  }, [game, feed, viewer, parts, link, currencies]);
  return { table, link, gone };
}
