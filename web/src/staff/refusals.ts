import { defineMessages } from "react-intl";
import type { Catalogue } from "../refusals/refusal";

export const staffRefusals: Catalogue = defineMessages({
  "no-such-member": { id: "refusal.noSuchMember", defaultMessage: "There is no such member." },
  "own-role": { id: "refusal.ownRole", defaultMessage: "Only another owner can change your role." },
  "already-answered": { id: "refusal.alreadyAnswered", defaultMessage: "That request has been answered already." },
  "text-needed": { id: "refusal.textNeeded", defaultMessage: "Fill this in." },
  "too-much-issued": {
    id: "refusal.tooMuchIssued",
    defaultMessage: "The room can issue only {most_amount} more chips.",
  },
});
