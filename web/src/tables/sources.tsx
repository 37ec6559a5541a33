import type { ComponentType, ReactNode } from "react";
import type { Lobby } from "../generated/http";
import { addressOf } from "../speed/address";
import { useWatchCash } from "../table/cash/useWatchCash";
import type { Watched } from "../table/useWatch";

export interface WatchProps {
  /** The named groups of the source's `path`. */
  params: Record<string, string | undefined>;
  children: (watched: Watched) => ReactNode;
}

/** A kind of game that shows through the table screen. Each address that it matches is one pane of the page. */
export interface Source {
  path: RegExp;
  /** Mounted for as long as the pane is open, on whichever screen. It may be `lazy`. */
  Watch: ComponentType<WatchProps>;
  /** The addresses where the lobby says that this member has a seat or waits for one. These open by themselves. */
  held(lobby: Lobby, member: string): string[];
}

function WatchCashTable({ params: { game = "" }, children }: WatchProps) {
  return children(useWatchCash(game));
}

export const sources: Source[] = [
  {
    path: /^\/table\/(?<game>[^/]+)$/,
    Watch: WatchCashTable,
    held: ({ tables, entries }, member) =>
      tables
        .filter(({ players, waiting }) => [...players, ...waiting].includes(member))
        .map(({ id }) => id)
        .concat(Object.entries(entries).flatMap(([pool, held]) => held.map((entry) => addressOf(pool, entry))))
        .map((address) => `/table/${address}`),
  },
];

export function sourceOf(path: string): Source | undefined {
  return sources.find((source) => source.path.test(path));
}
