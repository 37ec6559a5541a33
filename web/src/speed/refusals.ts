import { defineMessages } from "react-intl";
import type { Catalogue } from "../refusals/refusal";

export const speedRefusals: Catalogue = defineMessages({
  "no-bet-to-fold-to": { id: "refusal.noBetToFoldTo", defaultMessage: "You can fold ahead only when facing a bet." },
  "too-many-entries": {
    id: "refusal.tooManyEntries",
    defaultMessage: "You can hold {most, plural, one {one entry} other {# entries}} in this pool.",
  },
  "pool-full": { id: "refusal.poolFull", defaultMessage: "This pool is full, with {most, number} entries." },
  "not-in-this-game": { id: "refusal.notInThisGame", defaultMessage: "That cannot be done in this game." },
});
