import { defineMessages } from "react-intl";
import type { Catalogue } from "../refusals/refusal";

export const moneyRefusals: Catalogue = defineMessages({
  "no-such-currency": { id: "refusal.noSuchCurrency", defaultMessage: "This room has no currency {currency}." },
  "no-rate": {
    id: "refusal.noRate",
    defaultMessage: "The host has set no rate between {wallet} and {game}. Pay from another wallet.",
  },
  "practice-not-exchanged": {
    id: "refusal.practiceNotExchanged",
    defaultMessage: "Practice chips are never exchanged.",
  },
  "no-such-ticket": { id: "refusal.noSuchTicket", defaultMessage: "That ticket has been used." },
  "ticket-expired": { id: "refusal.ticketExpired", defaultMessage: "That ticket has expired." },
  "ticket-does-not-fit": {
    id: "refusal.ticketDoesNotFit",
    defaultMessage:
      "That ticket is not good here. It must be for this kind of game, and worth exactly what you have to pay.",
  },
});
