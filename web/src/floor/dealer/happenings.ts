import { defineMessages, type MessageDescriptor } from "react-intl";
import type { AskRuling } from "../../generated/http";

export type Irregularity = AskRuling["what"];
type Choice = [label: MessageDescriptor, next: Step];

/** A question, whose answer leads to another or to all that the room needs for a ruling. */
export type Step =
  | Irregularity
  | { ask: MessageDescriptor; choices: Choice[] }
  | { ask: MessageDescriptor; needs: "seat" | "other-seat" | "card" | "total"; next: (answer: number) => Step };

const words = defineMessages({
deal: { id: "happened.deal", defaultMessage: "In the deal" },
betting: { id: "happened.betting", defaultMessage: "In the betting" },
hands: { id: "happened.hands", defaultMessage: "A player’s hand" },
exposed: { id: "happened.exposed", defaultMessage: "A card was exposed" },
offTable: { id: "happened.offTable", defaultMessage: "A card left the table" },
emptySeat: { id: "happened.emptySeat", defaultMessage: "A card went to an empty seat" },
wrongNumber: { id: "happened.wrongNumber", defaultMessage: "Wrong number of cards" },
saidOtherwise: { id: "happened.saidOtherwise", defaultMessage: "Words and chips differ" },
overLine: { id: "happened.overLine", defaultMessage: "Chips over the line, nothing said" },
stringRaise: { id: "happened.stringRaise", defaultMessage: "A raise in more than one motion" },
outOfTurn: { id: "happened.outOfTurn", defaultMessage: "Action out of turn" },
time: { id: "happened.time", defaultMessage: "Time was called" },
kill: { id: "happened.kill", defaultMessage: "A hand may be dead" },
cardsOver: { id: "happened.cardsOver", defaultMessage: "Cards crossed the line" },
shown: { id: "happened.shown", defaultMessage: "Cards were shown on purpose" },
whose: { id: "happened.whose", defaultMessage: "Whose cards?" },
who: { id: "happened.who", defaultMessage: "Who?" },
byWhom: { id: "happened.byWhom", defaultMessage: "Who exposed it?" },
dealer: { id: "happened.dealer", defaultMessage: "The dealer" },
player: { id: "happened.player", defaultMessage: "The player" },
whichCard: { id: "happened.whichCard", defaultMessage: "Which of their cards?" },
nextDealt: { id: "happened.nextDealt", defaultMessage: "Has the next player been dealt to since?" },
yes: { id: "happened.yes", defaultMessage: "Yes" },
no: { id: "happened.no", defaultMessage: "No" },
said: { id: "happened.said", defaultMessage: "What did they say?" },
did: { id: "happened.did", defaultMessage: "What did they do?" },
fold: { id: "happened.fold", defaultMessage: "Fold" },
check: { id: "happened.check", defaultMessage: "Check" },
call: { id: "happened.call", defaultMessage: "Call" },
raise: { id: "happened.raise", defaultMessage: "Bet or raise" },
total: { id: "happened.total", defaultMessage: "Their total for this round" },
saidRaise: { id: "happened.saidRaise", defaultMessage: "Did they say “raise” first?" },
why: { id: "happened.why", defaultMessage: "Why?" },
muck: { id: "happened.muck", defaultMessage: "It touched the muck" },
away: { id: "happened.away", defaultMessage: "Away on their turn" },
phone: { id: "happened.phone", defaultMessage: "On the phone" },
timeUp: { id: "happened.timeUp", defaultMessage: "The called clock ran out" },
staff: { id: "happened.staff", defaultMessage: "Staff say so" },
live: { id: "happened.live", defaultMessage: "They did not touch the muck. Are they live?" },
toWhom: { id: "happened.toWhom", defaultMessage: "Shown to whom?" },
active: { id: "happened.active", defaultMessage: "A player in the hand" },
anyone: { id: "happened.anyone", defaultMessage: "Anyone else" },
howMany: { id: "happened.howMany", defaultMessage: "How much was shown?" },
one: { id: "happened.one", defaultMessage: "One card" },
all: { id: "happened.all", defaultMessage: "More than one" },
});

const oneOf = (ask: MessageDescriptor, ...choices: Choice[]): Step => ({ ask, choices });
const whether = (ask: MessageDescriptor, next: (yes: boolean) => Step) => oneOf(ask, [words.yes, next(true)], [words.no, next(false)]);
const whose = (next: (seat: number) => Step): Step => ({ ask: words.whose, needs: "seat", next });
const howMuch = (next: (total: number) => Step): Step => ({ ask: words.total, needs: "total", next });

function action(ask: MessageDescriptor, next: (move: "fold" | "check" | "call" | "raise", total: number) => Step) {
  const free = (["fold", "check", "call"] as const).map((move): Choice => [words[move], next(move, 0)]);
  return oneOf(ask, ...free, [words.raise, howMuch((total) => next("raise", total))]);
}

function exposed(seat: number): Step {
  const type = "card-exposed";
  const byDealer: Step = { ask: words.whichCard, needs: "card", next: (card) => ({ type, seat, card, by: "dealer" }) };
  return oneOf(words.byWhom, [words.dealer, byDealer], [words.player, { type, seat, card: 1, by: "player" }]);
}

function killed(seat: number): Step {
  const reasons = [["touched-muck", words.muck], ["away", words.away], ["phone", words.phone], ["time", words.timeUp], ["staff", words.staff]] as const;
  return oneOf(words.why, ...reasons.map(([why, label]): Choice => [label, { type: "kill-hand", seat, why }]));
}

function shown(seat: number): Step {
  const whole = { type: "hand-shown", seat, to: "active-player", one_card: false } as const;
  const toActive = oneOf(words.howMany, [words.one, { ...whole, one_card: true }], [words.all, whole]);
  return oneOf(words.toWhom, [words.active, toActive], [words.anyone, { ...whole, to: "anyone-else" }]);
}

const outOfTurn = (seat: number) => action(words.did, (did, total) => ({ type: "out-of-turn", seat, did, total }));

export const headings = [words.deal, words.betting, words.hands];

/** Keyed by type, so that a new irregularity does not compile until a dealer can report it. */
export const happenings: Record<Irregularity["type"], [heading: MessageDescriptor, ...Choice]> = {
  "card-exposed": [words.deal, words.exposed, whose(exposed)],
  "card-left-table": [words.deal, words.offTable, { type: "card-left-table" }],
  "card-to-empty-seat": [words.deal, words.emptySeat, whether(words.nextDealt, (late) => ({ type: "card-to-empty-seat", in_time: !late }))],
  "wrong-number-of-cards": [words.deal, words.wrongNumber, whose((seat) => ({ type: "wrong-number-of-cards", seat }))],
  "out-of-turn": [words.betting, words.outOfTurn, { ask: words.who, needs: "other-seat", next: outOfTurn }],
  "string-raise": [words.betting, words.stringRaise, whether(words.saidRaise, (said_raise) => ({ type: "string-raise", said_raise }))],
  "said-otherwise": [words.betting, words.saidOtherwise, action(words.said, (said, total) => ({ type: "said-otherwise", said, total }))],
  "chips-over-line": [words.betting, words.overLine, howMuch((total) => ({ type: "chips-over-line", total }))],
  "time-called": [words.hands, words.time, { type: "time-called" }],
  "kill-hand": [words.hands, words.kill, whose(killed)],
  "cards-over-line": [words.hands, words.cardsOver, whose((seat) => whether(words.live, (live) => ({ type: "cards-over-line", seat, live })))],
  "hand-shown": [words.hands, words.shown, whose(shown)],
};
