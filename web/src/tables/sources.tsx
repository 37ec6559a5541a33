import { lazy, Suspense, useState, type ComponentType, type ReactNode } from "react";
import type { Lobby } from "../generated/http";
import { addressOf } from "../speed/address";
import { useWatchCash } from "../table/cash/useWatchCash";
import type { Watched } from "../table/useWatch";

export interface WatchProps {
  path: string;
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
  held?(lobby: Lobby, member: string): string[];
  /** Mounted on every screen, to open panes at a moment that the lobby does not tell of. */
  Usher?: ComponentType<{ lobby: Lobby }>;
}

const WatchVoted = lazy(() => import("../tournament/vote/WatchVoted"));
const EntriesUsher = lazy(() => import("../tournament/table/Usher"));

/** A voted tournament shows in its cash table's pane. */
function TournamentUshers({ lobby: { entered, tournaments } }: { lobby: Lobby }) {
  const [atLoad] = useState(entered);
  return tournaments
    .filter(({ id, home, settings }) => !home && !settings.live && entered[id]?.length)
    .map(({ id }) => (
      <Suspense key={id}>
        <EntriesUsher game={id} atLoad={atLoad[id] ?? []} />
      </Suspense>
    ));
}

function WatchCashTable({ params: { game = "" }, children }: WatchProps) {
  const watched = useWatchCash(game);
  const tournament = watched.table?.cash.tournament;
  if (!tournament || watched.gone) return children(watched);
  return (
    <WatchVoted key={tournament} game={tournament} queued={watched.table?.queued ?? false}>
      {children}
    </WatchVoted>
  );
}

export const sources: Source[] = [
  {
    path: /^\/table\/(?<game>[^/]+)$/,
    Watch: WatchCashTable,
    held: ({ tables, entries, tournaments, entered }, member) =>
      tables
        .filter(({ players, waiting, kept_for = [] }) => [...players, ...waiting, ...kept_for].includes(member))
        .map(({ id }) => id)
        .concat(Object.entries(entries).flatMap(([pool, held]) => held.map((entry) => addressOf(pool, entry))))
        .concat(tournaments.flatMap(({ id, home }) => (home && entered[id]?.length ? home : [])))
        .map((address) => `/table/${address}`),
  },
  {
    path: /^\/tournament\/(?<game>[^/]+)\/(entry\/(?<entry>\d+)|table\/(?<table>[^/]+))$/,
    Watch: lazy(() => import("../tournament/table/WatchPane")),
    Usher: TournamentUshers,
  },
];

export function sourceOf(path: string): Source | undefined {
  return sources.find((source) => source.path.test(path));
}
