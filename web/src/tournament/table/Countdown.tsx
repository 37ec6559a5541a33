import { formatClock, useNow } from "../clock";

/** To a time on the server's clock. A timer is no live region, so a screen reader does not read out every second. */
export function Countdown({ until }: { until: number }) {
  return (
    <span className="countdown figure" role="timer">
      {formatClock(until - useNow(250))}
    </span>
  );
}
