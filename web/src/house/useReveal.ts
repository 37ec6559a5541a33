import { useEffect, useState } from "react";
import type { RoundView } from "../generated/socket";

/** How much of a round is on show: its board, then the dealer's cards, then its results. */
export type Reveal = "board" | "dealer" | "paid";

const BOARD_MS = 1000;
const DEALER_MS = 700;

/** The room tells a round's end all at once. One that had ended before the page opened is not shown again. */
export function useReveal(round: RoundView | null): Reveal {
  const ended = round?.over ? round.number : null;
  const [shown, setShown] = useState<{ ended: number | null; reveal: Reveal }>({ ended, reveal: "paid" });
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches || (round?.board.length ?? 0) < 5;
  const reveal = ended === null ? "board" : still ? "paid" : shown.ended === ended ? shown.reveal : "board";
  const showdown = (round?.dealer.length ?? 0) > 0;
  useEffect(() => {
    if (ended === null || reveal === "paid") return;
    const next = reveal === "board" && showdown ? "dealer" : "paid";
    const timer = setTimeout(() => setShown({ ended, reveal: next }), reveal === "board" ? BOARD_MS : DEALER_MS);
    return () => clearTimeout(timer);
  }, [ended, reveal, showdown]);
  return reveal;
}
