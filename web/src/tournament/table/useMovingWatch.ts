import { useEffect, useState } from "react";
import { useWatch } from "../../table/useWatch";

/**
 * Watches `target`. When that changes, the old table stays on show until the new one has arrived and the old one's
 * run-out has been shown, or until the new one asks the viewer to act. `missing` is a target that has proved to be closed.
 */
export function useMovingWatch(target: string | null) {
  const [{ games, front }, setSlots] = useState({ games: [target, null], front: 0 });
  const [first, second] = [useWatch(games[0] ?? null), useWatch(games[1] ?? null)];
  const [shown, coming] = front === 0 ? [first, second] : [second, first];
  const next = target === games[front] ? null : target;
  if (next !== games[1 - front]) setSlots({ games: games.with(1 - front, next), front });

  const arrived = coming.play !== null;
  const urgent = !shown.play || Boolean(coming.play?.ownTurn);
  const { feed } = shown;
  useEffect(() => {
    if (!arrived) return;
    let wanted = true;
    const swap = () => setSlots({ games: [null, null as string | null].with(1 - front, next), front: 1 - front });
    if (urgent) swap();
    else void feed.caughtUp().then(() => wanted && swap());
    return () => {
      wanted = false;
    };
  }, [arrived, urgent, feed, front, next]);
  const missing = games.find((game, slot) => game === target && (slot === 0 ? first : second).gone) ?? null;
  return { ...shown, missing };
}
