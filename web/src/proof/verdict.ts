import type { Fault } from "./check";

/** What a deal is called: a house game has rounds. */
export type Unit = "hand" | "round";

export interface Verdict {
  hand: number;
  /** Empty for a hand with no proof. */
  commitment: string;
  /** `late`: the room had none in time. `elsewhere`: the seed in the viewer's name is not from this browser. */
  seed: "used" | "late" | "elsewhere" | "left-out" | "watching" | "unproved";
  fault: Fault | null;
  /** How many cards have been checked, and how many seeds shuffled the deck. */
  cards: number;
  seeds: number;
  /** Since the last hand, a deck that had the viewer's seed has gone without their seeing it dealt. */
  withdrawn: boolean;
}

/** What a page has found at one table. */
export interface Findings {
  latest: Verdict | null;
  /** The last hand that failed. It stays, however many pass after it. */
  failed: Verdict | null;
  /** How many hands the viewer was dealt, and how many of those their seed shuffled. */
  played: number;
  seeded: number;
}

export const NO_FINDINGS: Findings = { latest: null, failed: null, played: 0, seeded: 0 };
