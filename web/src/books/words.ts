import { defineMessage, defineMessages, type IntlShape } from "react-intl";
import type { NamedPayment, BookedGame } from "../generated/http";

export const headings = defineMessages({
  rake: { id: "heading.rake", defaultMessage: "Rake" },
  fees: { id: "heading.fees", defaultMessage: "Fees" },
  "house-games": { id: "staff.houseGames", defaultMessage: "House games" },
  "cash-outs": { id: "heading.cashOuts", defaultMessage: "All-in cash-outs" },
  guarantees: { id: "heading.guarantees", defaultMessage: "Added to prizes" },
  bonuses: { id: "heading.bonuses", defaultMessage: "Bonuses" },
  seeds: { id: "heading.seeds", defaultMessage: "Jackpot seeds" },
  purchases: { id: "heading.purchases", defaultMessage: "Food and tips" },
  other: { id: "heading.other", defaultMessage: "Other" },
  jackpot: { id: "staff.jackpot", defaultMessage: "Jackpot" },
  tickets: { id: "heading.tickets", defaultMessage: "Tickets won and used" },
  exchange: { id: "heading.exchange", defaultMessage: "Exchange" },
});
export type Heading = keyof typeof headings;

export function headed(amounts: Record<string, number>): [Heading, number][] {
  return Object.entries(amounts) as [Heading, number][];
}

export const kinds = defineMessages<BookedGame["kind"] | "none">({
  cash: { id: "gameKind.cash", defaultMessage: "Cash tables" },
  speed: { id: "gameKind.speed", defaultMessage: "Speed Poker" },
  tournament: { id: "gameKind.tournament", defaultMessage: "Tournaments" },
  twister: { id: "gameKind.twister", defaultMessage: "Twisters" },
  house: { id: "staff.houseGames", defaultMessage: "House games" },
  floor: { id: "gameKind.floor", defaultMessage: "Live floor" },
  none: { id: "gameKind.none", defaultMessage: "Outside games" },
});

export const stillOnTheTables = defineMessage({ id: "results.carried", defaultMessage: "Still on the tables" });

export function theHouse(intl: IntlShape): string {
  return intl.formatMessage({ id: "results.house", defaultMessage: "The house" });
}

export function partiesTo(payment: NamedPayment, intl: IntlShape) {
  return {
    payer: payment.payer_name || theHouse(intl),
    payee: payment.payee_name || intl.formatMessage({ id: "results.toHouse", defaultMessage: "the house" }),
  };
}
