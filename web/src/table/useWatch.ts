import { useEffect, useMemo, type ReactNode } from "react";
import { useMe } from "../api/session";
import type { Inspector } from "../proof/inspector";
import { inspected } from "../proof/lazily";
import { connection } from "../socket/connection";
import { useStore } from "../ui/store";
import type { Table } from "./context";
import { TableFeed, type TableState } from "./feed";

export interface Watched extends Pick<TableState, "link" | "gone"> {
  /** Null until the first snapshot, and while the game has no table for the viewer. */
  table: Table | null;
  /** What the pane shows while there is no table. */
  standIn?: { name: string; held: boolean; screen: ReactNode };
}

/** The part of a `Table` that is the same for every kind of game. */
export type Play = Pick<Table, "game" | "feed" | "viewer" | "live" | "seating" | "hand" | "hole" | "ownTurn">;

/** Watches a table for as long as the caller is on the page. `play` is null until the first snapshot. */
export function useWatch(
  game: string | null,
  inspector?: typeof Inspector,
): TableState & { feed: TableFeed; play: Play | null } {
  const viewer = useMe().id;
  const feed = useMemo(() => new TableFeed(viewer, () => game && connection.refresh(game)), [viewer, game]);
  useEffect(
    () => (game ? connection.watch(game, inspected(feed, game, viewer, inspector)) : undefined),
    [game, feed, viewer, inspector],
  );
  const state = useStore(feed.state);
  const { parts, link } = state;

  const play = useMemo(() => {
    const { seating, felt, hole } = parts;
    if (!game || !seating) return null;
    const hand = felt?.hand ?? null;
    const player = hand?.players.find((other) => other.player === viewer);
    return {
      game,
      feed,
      viewer,
      live: link === "live",
      seating,
      hand,
      hole: hole && hole.hand === hand?.number && hole.cards.length > 0 ? hole : null,
      ownTurn: hand?.turn && hand.turn.seat === player?.seat ? hand.turn : null,
    };
  }, [game, feed, viewer, parts, link]);
  return { ...state, feed, play };
}
