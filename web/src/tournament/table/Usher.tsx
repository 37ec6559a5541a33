import { useEffect, useEffectEvent, useRef } from "react";
import { useIntl } from "react-intl";
import { navigate } from "wouter/use-browser-location";
import type { OwnEntry } from "../../generated/socket";
import { connection } from "../../socket/connection";
import { play } from "../../table/sounds";
import { openPane, replacePane } from "../../tables/panes";
import { toast } from "../../ui";
import { useDirector } from "../director";
import { entryPath, tournamentPath } from "../paths";

/** A page that loads this soon after the start is still led to its table. */
const STARTING_MS = 10_000;

/** Takes the viewer to `path` unless they are busy with something else, and says whether it is in sight. */
function lead(game: string, path: string, playing: string[]): boolean {
  const here = decodeURI(location.pathname);
  if (here === "/" || here === tournamentPath(game)) navigate(path);
  else if (playing.includes(here)) return true;
  else if (here.startsWith(`${tournamentPath(game)}/`)) replacePane(here, path);
  else return false;
  return true;
}

interface SeatProps {
  game: string;
  name: string;
  entry: OwnEntry;
  /** Whether it was in play before this page loaded. */
  known: boolean;
  /** The addresses of all the viewer's entries in play. */
  paths: string[];
}

function Seat({ game, name, entry, known, paths }: SeatProps) {
  const intl = useIntl();
  const playing = entry.status === "playing";
  // Somebody who loads a page in the middle of play has chosen where to be.
  const isNews = useRef(!known || !playing);
  const seat = useEffectEvent(() => {
    const path = entryPath(game, entry.id);
    openPane(path);
    if (!isNews.current) return;
    play("turn");
    if (lead(game, path, paths)) return;
    toast(intl.formatMessage({ id: "usher.seated", defaultMessage: "Your seat in {name} is in play now." }, { name }));
  });
  useEffect(() => {
    if (playing) seat();
    else isNews.current = true;
  }, [playing]);
  return null;
}

/** Opens a pane for each of the member's entries as it is seated. `atLoad` are those that the page began with. */
export default function Usher({ game, atLoad }: { game: string; atLoad: number[] }) {
  const { billing, progress, entries } = useDirector(game);
  const started = Math.max(progress?.started ?? 0, progress?.days[progress.day]?.starts_at ?? 0);
  const underWay = connection.now() > started + STARTING_MS;
  const paths = entries?.entries.flatMap(({ id, status }) => (status === "playing" ? entryPath(game, id) : [])) ?? [];
  return (
    billing &&
    entries?.entries.map((entry) => (
      <Seat
        key={entry.id}
        game={game}
        name={billing.settings.name}
        entry={entry}
        paths={paths}
        known={underWay && atLoad.includes(entry.id)}
      />
    ))
  );
}
