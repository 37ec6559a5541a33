import { useEffect } from "react";
import { calls, showPane } from "./panes";

/** After an answer, time to see that it was taken. It is shorter than the lock on a new turn's buttons. */
const AFTER_ANSWER_MS = 350;
/** After a touch or a key that answered nothing, as when the player has gone to look at a table. */
const AFTER_TOUCH_MS = 2500;
const BUSY = "[role=dialog], input:not([type=checkbox], [type=range]):focus, select:focus";

/** Brings up the most urgent table once the player has answered the active one, or it needs nothing. */
export function useFollow(active: string, on: boolean): void {
  useEffect(() => {
    if (!on) return;
    let timer: number | undefined;
    let stillAt = 0;
    let asked: number | undefined;
    // A table that asks again at once must not keep the player from one that has waited longer.
    let justAnswered = false;
    function hold(ms: number, answered: boolean) {
      stillAt = performance.now() + ms;
      justAnswered = answered;
    }
    function look() {
      const [next] = calls.get();
      const here = calls.get().find(({ path }) => path === active)?.id;
      if (asked !== undefined && asked !== here) hold(AFTER_ANSWER_MS, true);
      asked = here;
      if (next?.path === active) justAnswered = false;
      if (!next || (here !== undefined && !justAnswered)) return;
      const wait = document.querySelector(BUSY) ? AFTER_ANSWER_MS : stillAt - performance.now();
      if (wait > 0) timer = setTimeout(look, wait);
      else showPane(next.path);
    }
    const touch = () => hold(AFTER_TOUCH_MS, false);
    const listening = new AbortController();
    for (const gesture of ["pointerdown", "keydown"])
      addEventListener(gesture, touch, { capture: true, signal: listening.signal });
    // A call that only changes its deadline is gone for an instant, so look once things have settled.
    const stop = calls.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(look);
    });
    // The player has just come to this table, by their own choice or to answer it.
    touch();
    look();
    return () => {
      stop();
      listening.abort();
      clearTimeout(timer);
    };
  }, [active, on]);
}
