import { defineMessages } from "react-intl";
import type { Catalogue } from "../refusals/refusal";

export const lobbyRefusals: Catalogue = defineMessages({
  "table-name": { id: "refusal.tableName", defaultMessage: "Give the table a name, in ordinary characters." },
  "small-blind-too-large": {
    id: "refusal.smallBlindTooLarge",
    defaultMessage: "The small blind can be at most the big blind, {most_amount}.",
  },
  "min-buy-in-too-small": {
    id: "refusal.minBuyInTooSmall",
    defaultMessage: "A buy-in must cover the big blind and ante: at least {least_amount}.",
  },
  "max-buy-in-too-small": {
    id: "refusal.maxBuyInTooSmall",
    defaultMessage: "The maximum must be at least the minimum, {least_amount}.",
  },
  "ante-needed": { id: "refusal.anteNeeded", defaultMessage: "Enter an ante above zero, or play with blinds only." },
  "fixed-limit-has-no-maximum": {
    id: "refusal.fixedLimitHasNoMaximum",
    defaultMessage: "A fixed-limit table has no maximum buy-in.",
  },
  "too-many-seats": { id: "refusal.tooManySeats", defaultMessage: "The deck can serve {most} seats in this game." },
  "bots-need-practice-chips": {
    id: "refusal.botsNeedPracticeChips",
    defaultMessage: "Bots play only for practice chips.",
  },
  "too-many-bots": {
    id: "refusal.tooManyBots",
    defaultMessage: "Leave a seat for a person: at most {most, plural, one {# bot} other {# bots}}.",
  },
  "bank-limit-too-small": {
    id: "refusal.bankLimitTooSmall",
    defaultMessage: "The limit must be at least the starting time bank, {least} seconds.",
  },
});
