import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Verdict } from "./verdict";

export type Standing = "waiting" | "checked" | "noted" | "failed";

/** `noted`: no check failed, but the viewer's seed was not in it. */
export function standingOf(verdict: Verdict | null): Standing {
  if (!verdict) return "waiting";
  if (verdict.fault) return "failed";
  return (verdict.seed === "used" || verdict.seed === "watching") && !verdict.withdrawn ? "checked" : "noted";
}

export const standings: Record<Standing, MessageDescriptor> = defineMessages({
  waiting: { id: "proof.waiting", defaultMessage: "No deal to check yet" },
  checked: { id: "proof.checked", defaultMessage: "Deal checked" },
  noted: { id: "proof.noted", defaultMessage: "Deal partly checked" },
  failed: { id: "proof.failed", defaultMessage: "Deal failed its check" },
});

export const faults: Record<NonNullable<Verdict["fault"]>, MessageDescriptor> = defineMessages({
  malformed: { id: "proof.malformed", defaultMessage: "The room’s proof breaks the rules of the deal." },
  "other-deck": { id: "proof.otherDeck", defaultMessage: "The deck was not the one that the room had sealed." },
  "unopened-card": { id: "proof.unopened", defaultMessage: "The room showed a card without its proof." },
  "wrong-card": { id: "proof.wrongCard", defaultMessage: "A card was not the one sealed in its place." },
  "repeated-card": { id: "proof.repeated", defaultMessage: "The deck held the same card twice." },
  "seed-left-out": { id: "proof.leftOut", defaultMessage: "The room took your seed and left it out of the shuffle." },
});
