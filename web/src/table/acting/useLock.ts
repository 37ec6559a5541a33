import { useEffect, useState } from "react";

/** Long enough that a tap meant for the last price, or for whatever was here before, meets nothing. */
const LOCK_MS = 400;

/** True for a moment at first, and again whenever `subject` changes. */
export function useLock(subject: string | number | boolean): boolean {
  const [lock, setLock] = useState({ subject, shut: true });
  if (lock.subject !== subject) setLock({ subject, shut: true });
  useEffect(() => {
    const timer = setTimeout(() => setLock({ subject, shut: false }), LOCK_MS);
    return () => clearTimeout(timer);
  }, [subject]);
  return lock.shut;
}
