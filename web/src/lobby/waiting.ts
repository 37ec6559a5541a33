import { connection } from "../socket/connection";

/** C1: free seats go to the waiting list first. `place` counts from 1, and is 0 for someone who is not on it. */
export function standing(waiting: string[], viewer: string, freeSeats: number): { place: number; maySit: boolean } {
  const place = waiting.indexOf(viewer) + 1;
  return { place, maySit: (place || waiting.length + 1) <= freeSeats };
}

/** Only a watcher may ask anything of a table, so the page looks in until it has its answer. */
export function waitFromAfar(game: string, on: boolean): Promise<void> {
  const ignore = () => undefined;
  const lookAway = connection.watch(game, { receive: ignore, interrupt: ignore, refuse: ignore });
  return connection.do(game, { type: "wait", on }).finally(lookAway);
}
