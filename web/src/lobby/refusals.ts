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
  "needs-holdem": {
    id: "refusal.needsHoldem",
    defaultMessage: "This is only for Hold’em. Switch it off, or add Hold’em to the table’s games.",
  },
  "not-at-six-plus": { id: "refusal.notAtSixPlus", defaultMessage: "Six Plus is never run twice. Switch this off." },
  "straddle-too-small": {
    id: "refusal.straddleTooSmall",
    defaultMessage: "The table’s straddle must be at least two big blinds, {least_amount}.",
  },
  "over-min-buy-in": {
    id: "refusal.overMinBuyIn",
    defaultMessage: "A straddle or a bounty can be at most the minimum buy-in, {most_amount}.",
  },
  "rotation-needs-maximum": {
    id: "refusal.rotationNeedsMaximum",
    defaultMessage: "No-limit and pot-limit need a maximum buy-in, so make one of those the table’s own game.",
  },
  "free-blinds-need-blinds": {
    id: "refusal.freeBlindsNeedBlinds",
    defaultMessage: "Free Blinds need blinds, three seats or more, and chips that are not for practice.",
  },
  "bomb-ante-too-large": {
    id: "refusal.bombAnteTooLarge",
    defaultMessage: "A bomb pot’s ante can be at most the minimum buy-in, {most_amount}.",
  },
  "bomb-pots-too-often": {
    id: "refusal.bombPotsTooOften",
    defaultMessage: "Bomb pots can come every {least} hands at most.",
  },
  "short-handed-cap-too-large": {
    id: "refusal.shortHandedCapTooLarge",
    defaultMessage: "A short-handed cap can be at most the full cap, {most_amount}.",
  },
  "jackpot-currency": { id: "refusal.jackpotCurrency", defaultMessage: "The jackpot is played for room chips only." },
  "jackpot-needs-seats": {
    id: "refusal.jackpotNeedsSeats",
    defaultMessage: "The jackpot needs at least {least} seats.",
  },
  "drop-too-large": {
    id: "refusal.dropTooLarge",
    defaultMessage: "The drop can be at most half the pot that it starts from, {most_amount}.",
  },
  "no-bomb-pots": { id: "refusal.noBombPots", defaultMessage: "This table has no bomb pots." },
  "no-free-blinds": { id: "refusal.noFreeBlinds", defaultMessage: "This table takes no Free Blinds." },
  "free-blind-waiting": {
    id: "refusal.freeBlindWaiting",
    defaultMessage: "Your last ticket has yet to pay its blind.",
  },
  "seat-free": { id: "refusal.seatFree", defaultMessage: "A seat is free, so you can sit down now." },
  "waiting-list-full": {
    id: "refusal.waitingListFull",
    defaultMessage: "The waiting list is full, with {most} players.",
  },
  "bank-limit-too-small": {
    id: "refusal.bankLimitTooSmall",
    defaultMessage: "The limit must be at least the starting time bank, {least} seconds.",
  },
});
