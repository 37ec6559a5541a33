import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { Refusal } from "../../refusals/refusal";

const POLL_MS = 1000;
const PATIENCE_MS = 5000;

export interface Wall<Shown> {
  shown: Shown | undefined;
  /** The server's time, less this page's `performance.now()`. The screen's own clock may be anything. */
  offset: number;
  lostTouch: boolean;
  /** The room's last word that there is nothing to show. */
  deadEnd: "link-invalid" | "no-such-game" | undefined;
}

/** A screen has no session, and so no socket. Each answer is whole, so the first after a restart puts it right. */
export function useWall<Shown extends { now: number }>(
  key: string[],
  ask: (signal: AbortSignal) => Promise<Shown>,
): Wall<Shown> {
  const { data, error } = useQuery({
    queryKey: ["wall", ...key],
    queryFn: async () => {
      const shown = await ask(AbortSignal.timeout(PATIENCE_MS));
      return { shown, offset: shown.now - performance.now() };
    },
    retry: false,
    gcTime: 0,
    refetchInterval: (query) => (codeOf(query.state.error) === "link-invalid" ? false : POLL_MS),
    refetchIntervalInBackground: true,
  });
  // With nothing to show yet, each new try clears the error, and the screen would blink.
  const [lastError, setLastError] = useState(error);
  if (error !== lastError && (error || data)) setLastError(error);
  const code = codeOf(lastError);
  const deadEnd = code === "link-invalid" || code === "no-such-game" ? code : undefined;
  return { shown: data?.shown, offset: data?.offset ?? 0, lostTouch: Boolean(lastError) && !deadEnd, deadEnd };
}

const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : undefined);

/** How many times `everyMs` has passed since the component appeared. */
export function useBeat(everyMs: number): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((last) => last + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return beat;
}

export function useServerTime(offset: number): number {
  const [elapsed, setElapsed] = useState(() => performance.now());
  useEffect(() => {
    const timer = setInterval(() => setElapsed(performance.now()), 200);
    return () => clearInterval(timer);
  }, []);
  return elapsed + offset;
}
