import { defineMessages, type IntlShape, type MessageDescriptor } from "react-intl";
import type { HandName, Stakes } from "../generated/socket";
import { formatAmount, type Currency } from "../money/amount";

const words: Record<"rank" | "ranks" | "card" | "variant" | "limit", MessageDescriptor> = defineMessages({
  rank: {
    id: "cards.rank",
    defaultMessage:
      "{rank, select, A {ace} K {king} Q {queen} J {jack} T {ten} 9 {nine} 8 {eight} 7 {seven} 6 {six} 5 {five} 4 {four} 3 {three} other {two}}",
  },
  ranks: {
    id: "cards.ranks",
    defaultMessage:
      "{rank, select, A {aces} K {kings} Q {queens} J {jacks} T {tens} 9 {nines} 8 {eights} 7 {sevens} 6 {sixes} 5 {fives} 4 {fours} 3 {threes} other {twos}}",
  },
  card: {
    id: "cards.card",
    defaultMessage: "{rank} of {suit, select, s {spades} h {hearts} d {diamonds} other {clubs}}",
  },
  variant: { id: "game.variant", defaultMessage: "{variant, select, holdem {Hold’em} other {{variant}}}" },
  limit: {
    id: "game.limit",
    defaultMessage: "{limit, select, no {No-limit} pot {Pot-limit} other {Fixed-limit}} {variant}",
  },
});

// `first` is the rank of the first card that plays, `firsts` its plural, and so on.
const categories: Record<HandName["category"], MessageDescriptor> = defineMessages({
  "high-card": { id: "hand.highCard", defaultMessage: "{first} high" },
  pair: { id: "hand.pair", defaultMessage: "Pair of {firsts}" },
  "two-pair": { id: "hand.twoPair", defaultMessage: "Two pair, {firsts} and {fourths}" },
  "three-of-a-kind": { id: "hand.three", defaultMessage: "Three of a kind, {firsts}" },
  straight: { id: "hand.straight", defaultMessage: "Straight, {first} high" },
  flush: { id: "hand.flush", defaultMessage: "Flush, {first} high" },
  "full-house": { id: "hand.fullHouse", defaultMessage: "Full house, {firsts} full of {fourths}" },
  "four-of-a-kind": { id: "hand.four", defaultMessage: "Four of a kind, {firsts}" },
  "straight-flush": { id: "hand.straightFlush", defaultMessage: "Straight flush, {first} high" },
  "royal-flush": { id: "hand.royalFlush", defaultMessage: "Royal flush" },
  low: { id: "hand.low", defaultMessage: "{indices} low" },
});

function capitalised(intl: IntlShape, text: string): string {
  return text.charAt(0).toLocaleUpperCase(intl.locale) + text.slice(1);
}

/** A rank as it is printed in a card's corner. */
export function indexOf(card: string): string {
  return card.startsWith("T") ? "10" : card.charAt(0);
}

export function cardName(intl: IntlShape, card: string): string {
  const rank = intl.formatMessage(words.rank, { rank: card[0] });
  return capitalised(intl, intl.formatMessage(words.card, { rank, suit: card[1] }));
}

export function handName(intl: IntlShape, { category, cards }: HandName): string {
  const rank = (word: MessageDescriptor, index: number) => intl.formatMessage(word, { rank: cards[index]?.[0] ?? "" });
  const values = {
    first: rank(words.rank, 0),
    firsts: rank(words.ranks, 0),
    fourths: rank(words.ranks, 3),
    indices: cards.map(indexOf).join("-"),
  };
  return capitalised(intl, intl.formatMessage(categories[category], values));
}

export function gameName(intl: IntlShape, { variant, limit }: Stakes): string {
  const values = { limit: limit.replace("-limit", ""), variant: intl.formatMessage(words.variant, { variant }) };
  return intl.formatMessage(words.limit, values);
}

export function stakesName(intl: IntlShape, stakes: Stakes, currency: Currency): string {
  const [small, big, ante] = [stakes.small_blind, stakes.big_blind, stakes.ante].map((amount) =>
    formatAmount(amount, currency, intl.locale),
  );
  return stakes.ante > 0
    ? intl.formatMessage({ id: "game.stakesAnte", defaultMessage: "{small}/{big}, ante {ante}" }, { small, big, ante })
    : intl.formatMessage({ id: "game.stakes", defaultMessage: "{small}/{big}" }, { small, big });
}

export function potName(intl: IntlShape, pot: number, pots: number): string {
  if (pots === 1) return intl.formatMessage({ id: "pot.only", defaultMessage: "Pot" });
  if (pot === 0) return intl.formatMessage({ id: "pot.main", defaultMessage: "Main pot" });
  if (pots === 2) return intl.formatMessage({ id: "pot.side", defaultMessage: "Side pot" });
  return intl.formatMessage({ id: "pot.sideNumber", defaultMessage: "Side pot {pot}" }, { pot });
}
