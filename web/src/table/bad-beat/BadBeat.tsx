import { lazy, Suspense, useState } from "react";
import type { HandView, JackpotHit } from "../../generated/socket";
import { refreshJackpot } from "../../jackpot/board";
import { useHappenings, useTable } from "../context";

const Celebration = lazy(() => import("./Celebration").then(({ Celebration }) => ({ default: Celebration })));

/** The jackpot's moment. It stays until it is put away, or the viewer is dealt another hand. */
export function BadBeat() {
  const { hole } = useTable();
  const [moment, setMoment] = useState<{ hit: JackpotHit; hand: HandView | null } | null>(null);
  useHappenings((entries) => {
    for (const { event, hand } of entries) {
      if (event.type !== "jackpot-hit") continue;
      setMoment({ hit: event, hand });
      void refreshJackpot();
    }
  });
  if (moment && hole && hole.hand !== moment.hit.hand) setMoment(null);
  return <Suspense>{moment && <Celebration {...moment} onClose={() => setMoment(null)} />}</Suspense>;
}
