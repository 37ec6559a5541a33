import { startTransition, useOptimistic } from "react";
import { DEFAULT_WISHES } from "../generated/defaults";
import type { Wishes } from "../generated/socket";
import { useCash } from "./cash/context";
import { useCommand } from "./context";
import { rememberWishes } from "./wishes";

/** The viewer's standing answers at this table. A change shows at once, and goes back if the room refuses it. */
export function useWishes(): [Wishes, (change: Partial<Wishes>) => void] {
  const { ownSeat, feed } = useCash();
  const send = useCommand();
  const [shown, show] = useOptimistic<Wishes>(ownSeat?.wishes ?? DEFAULT_WISHES);
  function wish(change: Partial<Wishes>) {
    const wishes = { ...shown, ...change };
    startTransition(async () => {
      show(wishes);
      if (await send({ type: "set-wishes", wishes })) rememberWishes(change);
      await feed.caughtUp();
    });
  }
  return [shown, wish];
}
