import { useEffect, useRef } from "react";
import { calls, showPane } from "./panes";

/** After an answer, time to see that it was taken. */
const AFTER_ANSWER_MS = 350;
/** After a touch or a key that answered nothing, as when the player has gone to look at a table. */
const AFTER_TOUCH_MS = 2500;
const BUSY = "[role=dialog], input:not([type=checkbox], [type=range]):focus, select:focus";

/** Brings up the most urgent table once the active one needs nothing and the player's hands are still. */
export function useFollow(active: string, on: boolean): void {
  const stillUntil = useRef(0);
  useEffect(() => {
    if (!on) return;
    let timer: number | undefined;
    let called = false;
    const hold = (ms: number) => (stillUntil.current = performance.now() + ms);
    const touch = () => hold(AFTER_TOUCH_MS);
    function look() {
      clearTimeout(timer);
      const [next] = calls.get();
      const wasCalled = called;
      called = calls.get().some(({ path }) => path === active);
      if (wasCalled && !called) hold(AFTER_ANSWER_MS);
      if (called || !next) return;
      const wait = document.querySelector(BUSY) ? AFTER_ANSWER_MS : stillUntil.current - performance.now();
      if (wait > 0) timer = setTimeout(look, wait);
      else showPane(next.path);
    }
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
