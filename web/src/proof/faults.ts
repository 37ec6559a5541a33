import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Fault } from "./check";

export const faults: Record<Fault, MessageDescriptor> = defineMessages({
  malformed: { id: "proof.malformed", defaultMessage: "The room’s proof breaks the rules of the deal." },
  "other-deck": { id: "proof.otherDeck", defaultMessage: "The deck was not the one that the room had sealed." },
  "unopened-card": { id: "proof.unopened", defaultMessage: "The room showed a card without its proof." },
  "wrong-card": { id: "proof.wrongCard", defaultMessage: "A card was not the one sealed in its place." },
  "repeated-card": { id: "proof.repeated", defaultMessage: "The deck held the same card twice." },
  "seed-left-out": { id: "proof.leftOut", defaultMessage: "The room took your seed and left it out of the shuffle." },
});
