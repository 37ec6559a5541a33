import { useEffect, useEffectEvent, useRef } from "react";

/** Runs `tell` when `value` changes, but not for the first one. */
export function useChange<Value>(value: Value, tell: (was: Value) => void): void {
  const seen = useRef(value);
  const hear = useEffectEvent(tell);
  useEffect(() => {
    const was = seen.current;
    seen.current = value;
    if (was !== value) hear(was);
  }, [value]);
}
