import type { ReactNode } from "react";
import type { Watched } from "../../table/useWatch";
import { useWatchTournament } from "./useWatchTournament";

interface WatchTournamentProps {
  /** The director's id. */
  game: string;
  children: (watched: Watched) => ReactNode;
}

/** The viewer's own table in a tournament, or else its first. */
export function WatchTournament({ game, children }: WatchTournamentProps) {
  return children(useWatchTournament(game, {}));
}
