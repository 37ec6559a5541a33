import { defineMessages } from "react-intl";
import type { Catalogue } from "../refusals/refusal";

export const tableRefusals: Catalogue = defineMessages({
  "no-such-game": { id: "refusal.noSuchGame", defaultMessage: "This table has closed, or is not open to you." },
  "not-watching": { id: "refusal.notWatching", defaultMessage: "The table is still loading. Try again." },
  "watching-too-many": {
    id: "refusal.watchingTooMany",
    defaultMessage: "You can have {most} tables open at once. Close one first.",
  },
  stale: { id: "refusal.stale", defaultMessage: "That turn was already over." },
  "not-your-turn": { id: "refusal.notYourTurn", defaultMessage: "It is not your turn." },
  "cannot-raise": { id: "refusal.cannotRaise", defaultMessage: "You can only call or fold here." },
  "raise-out-of-range": {
    id: "refusal.raiseOutOfRange",
    defaultMessage: "Choose an amount from {least_amount} to {most_amount}.",
  },
  "no-time-bank": { id: "refusal.noTimeBank", defaultMessage: "Your time bank is empty." },
  "cannot-call-time": { id: "refusal.cannotCallTime", defaultMessage: "The clock is already running." },
  "no-rabbit": { id: "refusal.noRabbit", defaultMessage: "There are no more cards to see." },
  "nothing-to-show": { id: "refusal.nothingToShow", defaultMessage: "Those cards can no longer be shown." },
  "not-seated": { id: "refusal.notSeated", defaultMessage: "You have no seat at this table." },
  "already-seated": { id: "refusal.alreadySeated", defaultMessage: "You already have a seat at this table." },
  "seat-taken": { id: "refusal.seatTaken", defaultMessage: "Someone has just taken that seat. Choose another." },
  "table-full": { id: "refusal.tableFull", defaultMessage: "The table is full." },
  "table-closing": { id: "refusal.tableClosing", defaultMessage: "This table is closing." },
  removed: {
    id: "refusal.removed",
    defaultMessage:
      "Staff removed you from this table. You can come back in {minutes, plural, one {# minute} other {# minutes}}.",
  },
  leaving: { id: "refusal.leaving", defaultMessage: "You are leaving this table after the hand." },
  "too-many-seats-held": {
    id: "refusal.tooManySeatsHeld",
    defaultMessage: "You can hold {most} seats at once. Leave a table first.",
  },
  "buy-in-out-of-range": {
    id: "refusal.buyInOutOfRange",
    defaultMessage: "Choose an amount from {least_amount} to {most_amount}.",
  },
  "stack-at-maximum": { id: "refusal.stackAtMaximum", defaultMessage: "Your stack is already at the table’s maximum." },
  "buy-in-pending": {
    id: "refusal.buyInPending",
    defaultMessage: "Your last chips are still on their way. Try again in a moment.",
  },
  "no-chips": { id: "refusal.noChips", defaultMessage: "Add chips to play on." },
  "auto-top-up-barred": {
    id: "refusal.autoTopUpBarred",
    defaultMessage: "This table does not allow automatic top-ups.",
  },
  "chat-empty": { id: "refusal.chatEmpty", defaultMessage: "Write something first." },
  "chat-too-long": { id: "refusal.chatTooLong", defaultMessage: "A message can have {most} characters." },
  "chat-muted": { id: "refusal.chatMuted", defaultMessage: "The room’s staff have muted your chat." },
  "chat-watchers": { id: "refusal.chatWatchers", defaultMessage: "Watchers can write once the hand is over." },
});
