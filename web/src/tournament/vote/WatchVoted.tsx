import { useMemo, type ReactNode } from "react";
import type { Watched } from "../../table/useWatch";
import { WatchTournament } from "../table/WatchTournament";

interface WatchVotedProps {
  game: string;
  /** Whether the viewer is on the cash table's waiting list, which keeps the pane open. */
  queued: boolean;
  children: (watched: Watched) => ReactNode;
}

function Kept({ watched: { table, standIn, link }, queued, children }: WatchVotedProps & { watched: Watched }) {
  const kept = useMemo(() => table && { ...table, held: table.held || queued }, [table, queued]);
  const keptStandIn = useMemo(() => standIn && { ...standIn, held: standIn.held || queued }, [standIn, queued]);
  // The pane is the cash table's, and goes only when that does.
  return children({ table: kept, standIn: keptStandIn, link, gone: null });
}

/** The tournament that a cash table voted for, in that table's pane. */
export default function WatchVoted(props: WatchVotedProps) {
  return <WatchTournament game={props.game}>{(watched) => <Kept {...props} watched={watched} />}</WatchTournament>;
}
