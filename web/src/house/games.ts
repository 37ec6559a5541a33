import { defineMessages, type MessageDescriptor } from "react-intl";
import type { BetName, Choice, GameName } from "./words";

/** How the felt lays out one game. The room decides what may be done and what is paid. */
export interface Description {
  /** From left to right. */
  spots: BetName[];
  /** The spots that take the Ante's chips together. */
  antes: BetName[];
  side: BetName;
  /** How many antes the bet that reaches the showdown costs. */
  toShowdown: number;
  /** The columns, of four, that each choice keeps. Fold never takes the place of Check. */
  places: Partial<Record<Choice, string>>;
  /** When each card of the board turns, in beats after those that arrive with it. */
  beats: number[];
  qualifies: boolean;
  /** Printed on the felt. */
  motto: MessageDescriptor;
  line: MessageDescriptor;
  rules: MessageDescriptor[];
  strategy: MessageDescriptor;
}

const holdem = defineMessages({
  motto: { id: "casinoHoldem.motto", defaultMessage: "Dealer qualifies with a pair of fours or better" },
  line: { id: "casinoHoldem.line", defaultMessage: "See the flop, then call or fold." },
  play: {
    id: "casinoHoldem.play",
    defaultMessage:
      "Place an Ante. You see your two cards and the flop, then fold, or call with twice the Ante. The best five of seven cards win.",
  },
  pay: {
    id: "casinoHoldem.pay",
    defaultMessage:
      "The dealer qualifies with a pair of fours or better. If not, your Ante wins by the table and your Call is returned. Beat a qualifying dealer, and the Call also pays 1 to 1. A tie returns both.",
  },
  side: {
    id: "casinoHoldem.side",
    defaultMessage:
      "The optional AA bet wins if your cards and the flop make a pair of aces or better, whatever the dealer holds. A fold loses it.",
  },
  strategy: {
    id: "casinoHoldem.strategy",
    defaultMessage: "Best play calls whenever that loses less, on average, than a fold.",
  },
});

const texas = defineMessages({
  motto: { id: "texasSwitch.motto", defaultMessage: "Switch once for two new cards · Dealer always plays" },
  line: { id: "texasSwitch.line", defaultMessage: "Keep your two cards, or switch them." },
  play: {
    id: "texasSwitch.play",
    defaultMessage:
      "Place equal Ante and Switch bets. See your two cards, then check, or raise one or two antes. Before that you may spend the Switch bet on two new cards.",
  },
  streets: {
    id: "texasSwitch.streets",
    defaultMessage: "After two community cards, check or bet one ante. After the third, bet one ante or fold.",
  },
  pay: {
    id: "texasSwitch.pay",
    defaultMessage:
      "Beat the dealer, and the Ante and each raise pay 1 to 1, with an Ante Bonus for a full house or better. A tie returns them. An unused Switch bet is returned unless you lose or fold.",
  },
  side: {
    id: "texasSwitch.side",
    defaultMessage:
      "The optional Bonus bet wins if your final cards and the whole board make three of a kind or better, even after a fold.",
  },
  own: {
    id: "texasSwitch.own",
    defaultMessage:
      "Three rules are Fullring’s own, and may differ elsewhere: the Post-Flop bet of one ante, a dealer who needs no qualifying hand, and both pay tables.",
  },
  strategy: {
    id: "texasSwitch.strategy",
    defaultMessage: "Best play makes each choice, the switch too, that does best on average.",
  },
});

export const GAMES: Record<GameName, Description> = {
  "casino-holdem": {
    spots: ["aa", "ante", "call"],
    antes: ["ante"],
    side: "aa",
    toShowdown: 2,
    places: { fold: "1 / 3", call: "3 / 5" },
    beats: [2, 3, 4, 0, 3],
    qualifies: true,
    motto: holdem.motto,
    line: holdem.line,
    rules: [holdem.play, holdem.pay, holdem.side],
    strategy: holdem.strategy,
  },
  "texas-switch": {
    spots: ["bonus", "ante", "switch", "pre-flop", "post-flop", "turn-river"],
    antes: ["ante", "switch"],
    side: "bonus",
    toShowdown: 1,
    places: { switch: "1", fold: "1", check: "2", "raise-1": "3", "raise-2": "4", bet: "3 / 5" },
    beats: [0, 1, 0, 0, 3],
    qualifies: false,
    motto: texas.motto,
    line: texas.line,
    rules: [texas.play, texas.streets, texas.pay, texas.side, texas.own],
    strategy: texas.strategy,
  },
};
