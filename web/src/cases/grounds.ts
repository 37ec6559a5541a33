import { defineMessages, type MessageDescriptor } from "react-intl";
import type { CaseFinding, CaseRow } from "../generated/http";

export type Ground = CaseRow["grounds"][number];

export const groundNames: Record<Ground, MessageDescriptor> = defineMessages({
  "chip-flow": { id: "ground.chipFlow", defaultMessage: "One-sided flow of chips" },
  "exchange-flow": { id: "ground.exchangeFlow", defaultMessage: "Flow between exchange rates" },
  "strong-folds": { id: "ground.strongFolds", defaultMessage: "Strong hands folded" },
  squeezes: { id: "ground.squeezes", defaultMessage: "Squeezing others" },
  "soft-play": { id: "ground.softPlay", defaultMessage: "Not betting at each other" },
  "shared-address": { id: "ground.sharedAddress", defaultMessage: "Same network" },
  "shared-device": { id: "ground.sharedDevice", defaultMessage: "Same browser" },
  "flat-timing": { id: "ground.flatTiming", defaultMessage: "Inhuman timing" },
  "instant-bets": { id: "ground.instantBets", defaultMessage: "Inhuman speed" },
  endurance: { id: "ground.endurance", defaultMessage: "Inhuman endurance" },
  report: { id: "ground.report", defaultMessage: "Reported by a player" },
  staff: { id: "ground.staff", defaultMessage: "Raised by staff" },
});

/** Each takes the finding's figures, with `player` and `other`. */
export const reasons: Record<CaseFinding["kind"], MessageDescriptor> = defineMessages({
  "chip-flow": {
    id: "finding.chipFlow",
    defaultMessage:
      "{player} lost {big_blinds, number} big blinds to {other} in {count} hands out of {span, number}, {odd_cards, plural, =0 {each time by paying with a weak hand or by giving up a large pot} other {more than chance and the cards that they usually play can explain}}. In {hands, number} hands they have had {others, plural, =0 {no other such loss} one {one other such loss} other {# other such losses}}.",
  },
  "exchange-flow": {
    id: "finding.exchangeFlow",
    defaultMessage:
      "{player} lost {big_blinds, number} big blinds to {other} in {count} hands out of {span, number}, with weak hands or by folding. They had bought in at different rates, so the chips changed value as they moved.",
  },
  "strong-folds": {
    id: "finding.strongFolds",
    defaultMessage:
      "{player} folded a very strong hand, better than the bettor’s, to {other} {count} times in {span, number} hands. In {hands, number} hands they have done so {others, plural, =0 {at no other time} one {one other time} other {# other times}}.",
  },
  squeezes: {
    id: "finding.squeezes",
    defaultMessage:
      "{player} and {other} raised each other until a third player gave up, and then stopped betting, {count} times in {span, number} hands. One of them had a weak hand each time.",
  },
  "soft-play": {
    id: "finding.softPlay",
    defaultMessage:
      "{player} and {other} checked down {count} of the {pots} pots that they were left in together. From how they play such cards against others, you would expect about {usual}%.",
  },
  "shared-address": {
    id: "finding.sharedAddress",
    defaultMessage:
      "{player} and {other} have connected from the same network address, and played {count, number} hands together among others who have not. They may simply share a home.",
  },
  "shared-device": {
    id: "finding.sharedDevice",
    defaultMessage:
      "{player} and {other} have been signed in on the same browser, and played {count, number} hands together. One person may hold both accounts, or have lent a phone.",
  },
  "flat-timing": {
    id: "finding.flatTiming",
    defaultMessage:
      "Over {count, number} decisions, {player} took no longer over hard ones than over easy ones: about {ms, number, ::scale/0.001 .#} seconds. The correlation is {link, number, ::scale/0.01 .00}. People slow down when more is at stake.",
  },
  "instant-bets": {
    id: "finding.instantBets",
    defaultMessage: "{player} made {count} of their last {bets} bets and raises within half a second.",
  },
  endurance: {
    id: "finding.endurance",
    defaultMessage: "{player} played in {count} of the last {span} hours, and in the last {on_end} without a gap.",
  },
});
