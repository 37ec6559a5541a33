import { defineMessages, type MessageDescriptor } from "react-intl";
import type { Sanction } from "../generated/http";

export type Kind = Sanction["kind"];

export const orders: Record<Kind, MessageDescriptor> = defineMessages({
  freeze: { id: "sanction.freeze", defaultMessage: "Freeze" },
  clear: { id: "sanction.clear", defaultMessage: "Unfreeze" },
  bar: { id: "sanction.bar", defaultMessage: "Bar" },
  "bar-multi-player": { id: "sanction.barMultiPlayer", defaultMessage: "Bar from multi-player games" },
  "lift-bar": { id: "sanction.liftBar", defaultMessage: "Lift the bar" },
  disqualify: { id: "sanction.disqualify", defaultMessage: "Disqualify" },
  forfeit: { id: "sanction.forfeit", defaultMessage: "Forfeit buy-ins" },
  "take-back": { id: "sanction.takeBack", defaultMessage: "Take back winnings" },
  "forgive-debt": { id: "sanction.forgiveDebt", defaultMessage: "Write off debt" },
  "ask-documents": { id: "sanction.askDocuments", defaultMessage: "Ask for documents" },
  "documents-settled": { id: "sanction.documentsSettled", defaultMessage: "Settle documents" },
});

export const effects: Record<Kind, MessageDescriptor> = defineMessages({
  freeze: {
    id: "sanction.freezeEffect",
    defaultMessage:
      "They cannot play or cash out until you unfreeze them. They are stood up after the hand, and play out any tournament that they have entered.",
  },
  clear: { id: "sanction.clearEffect", defaultMessage: "This ends the freeze. Any bar or debt stays." },
  bar: {
    id: "sanction.barEffect",
    defaultMessage:
      "They cannot play or chat. Their hands are folded at once, and they are disqualified from tournaments that have started. They can still cash out.",
  },
  "bar-multi-player": {
    id: "sanction.barMultiPlayerEffect",
    defaultMessage:
      "They can play only the house games. Their hands are folded at once, and they are disqualified from tournaments that have started.",
  },
  "lift-bar": {
    id: "sanction.liftBarEffect",
    defaultMessage: "They can play again, unless a freeze or a break of their own stops them.",
  },
  disqualify: {
    id: "sanction.disqualifyEffect",
    defaultMessage:
      "Their chips leave play and they cannot enter again. An entry that has yet to play is refunded. If the tournament is over, they lose only its season points.",
  },
  forfeit: {
    id: "sanction.forfeitEffect",
    defaultMessage:
      "They are put out of every tournament that they have entered. Buy-ins in play stay in their prize pools, and the house takes the amount below: at first, what the rest would refund.",
  },
  "take-back": {
    id: "sanction.takeBackEffect",
    defaultMessage:
      "The amount leaves their wallet. Those who lost it are repaid at once, and the house gets the rest.",
  },
  "forgive-debt": { id: "sanction.forgiveDebtEffect", defaultMessage: "The house pays this much of their debt." },
  "ask-documents": {
    id: "sanction.askDocumentsEffect",
    defaultMessage:
      "Say what you need and how to show it, as nothing is uploaded to the room. To hold their chips meanwhile, freeze the account too.",
  },
  "documents-settled": {
    id: "sanction.documentsSettledEffect",
    defaultMessage: "This ends the request, whether or not you have seen them.",
  },
});
