import { useEffect } from "react";
import { useLocation } from "wouter";
import { replacePane, spendPane } from "../../tables/panes";
import type { WatchProps } from "../../tables/sources";
import { isOver } from "../details";
import { entryPath, tournamentPath } from "../paths";
import { useWatchTournament } from "./useWatchTournament";

/** A pane that follows one entry, or watches one table. */
export default function WatchPane({ path, params: { game = "", entry, table }, children }: WatchProps) {
  const { contest, gone, ...watched } = useWatchTournament(game, { entry: entry ? Number(entry) : undefined, table });
  const seated = contest?.own.entries.find((own) => own.status === "playing" && own.table === watched.table?.game);

  // Nobody's seat may show in two panes, and the tournament's page tells of one that is long over.
  let instead: string | undefined;
  if (contest?.billing.home) instead = `/table/${contest.billing.home}`;
  else if (seated && seated !== contest?.entry) instead = entryPath(game, seated.id);
  else if (gone || contest?.billing.settings.live || (entry && contest && !contest.entry))
    instead = tournamentPath(game);
  useEffect(() => (instead ? replacePane(path, instead) : undefined), [path, instead]);

  const [here] = useLocation();
  const over = contest !== null && (isOver(contest.progress) || contest.finished?.status === "out");
  useEffect(() => (over ? spendPane(path, here) : undefined), [path, over, here]);
  return children({ ...watched, gone: null });
}
