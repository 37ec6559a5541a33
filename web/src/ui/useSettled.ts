import { useEffect, useState } from "react";

/** The text once it has stood for so long. */
export function useSettled(text: string | null, ms: number): string | null {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), ms);
    return () => clearTimeout(timer);
  }, [text, ms]);
  return settled;
}
