import { useLayoutEffect, useRef } from "react";
import { connection } from "../socket/connection";

/** Runs down to a deadline by scaling alone, which a browser does without drawing the page again. */
export function TimeBar({ deadline, started }: { deadline: number; started?: number }) {
  const bar = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const from = started ?? connection.now();
    const running = bar.current?.animate([{ transform: "scaleX(1)" }, { transform: "scaleX(0)" }], {
      duration: Math.max(deadline - from, 1),
      delay: from - connection.now(),
      fill: "both",
    });
    return () => running?.cancel();
  }, [deadline, started]);
  return <span ref={bar} className="time-bar" />;
}
