import { defineMessage, defineMessages, type MessageDescriptor } from "react-intl";
import type { HandRuling } from "../../generated/socket";

/** The ruling, the rule behind it, and what the dealer does now. */
type Wording = Record<"title" | "rule" | "now", MessageDescriptor>;

const misdeal = defineMessages({
  title: { id: "verdict.misdeal", defaultMessage: "Misdeal" },
  now: { id: "verdict.misdeal.now", defaultMessage: "Give all bets back, shuffle and deal again. The button stays." },
});

export const verdicts: Record<HandRuling["verdict"], Wording> = {
  "misdeal-first-cards": {
    ...misdeal,
    rule: defineMessage({
      id: "verdict.misdealFirstCards.rule",
      defaultMessage: "It is a misdeal when the first or second card of the deal is exposed.",
    }),
  },
  "misdeal-button": {
    ...misdeal,
    rule: defineMessage({
      id: "verdict.misdealButton.rule",
      defaultMessage: "It is a misdeal when the button’s first card is exposed.",
    }),
  },
  "misdeal-two-exposed": {
    ...misdeal,
    rule: defineMessage({
      id: "verdict.misdealTwoExposed.rule",
      defaultMessage: "It is a misdeal when two or more cards are exposed.",
    }),
  },
  "misdeal-off-table": {
    ...misdeal,
    rule: defineMessage({
      id: "verdict.misdealOffTable.rule",
      defaultMessage: "It is a misdeal when a card leaves the table.",
    }),
  },
  "misdeal-wrong-number": {
    ...misdeal,
    rule: defineMessage({
      id: "verdict.misdealWrongNumber.rule",
      defaultMessage: "The wrong number of cards is a misdeal before any action.",
    }),
  },
  "replace-card": defineMessages({
    title: { id: "verdict.replaceCard", defaultMessage: "Replace {name}’s card" },
    rule: { id: "verdict.replaceCard.rule", defaultMessage: "One card exposed by the dealer is dead." },
    now: {
      id: "verdict.replaceCard.now",
      defaultMessage: "Finish the deal, then give them the top card. The exposed card is the first burn card.",
    },
  }),
  "card-plays": defineMessages({
    title: { id: "verdict.cardPlays", defaultMessage: "{name}’s card plays" },
    rule: { id: "verdict.cardPlays.rule", defaultMessage: "A card that a player exposes stays in play." },
    now: { id: "verdict.cardPlays.now", defaultMessage: "Do not replace it. Carry on." },
  }),
  "card-moves-on": defineMessages({
    title: { id: "verdict.cardMovesOn", defaultMessage: "The card moves on" },
    rule: {
      id: "verdict.cardMovesOn.rule",
      defaultMessage: "A card dealt to an empty seat moves on, if the next player has not been dealt to.",
    },
    now: { id: "verdict.cardMovesOn.now", defaultMessage: "Give it to the next player, and finish the deal." },
  }),
  "card-mucked": defineMessages({
    title: { id: "verdict.cardMucked", defaultMessage: "Muck the empty seat’s cards" },
    rule: {
      id: "verdict.cardMucked.rule",
      defaultMessage: "Once the next player has been dealt to, a card at an empty seat cannot move on.",
    },
    now: { id: "verdict.cardMucked.now", defaultMessage: "Put it in the muck unseen, and carry on." },
  }),
  "words-bind": defineMessages({
    title: { id: "verdict.wordsBind", defaultMessage: "{name}’s words stand" },
    rule: { id: "verdict.wordsBind.rule", defaultMessage: "Spoken action binds, and overrides the chips." },
    now: {
      id: "verdict.wordsBind.now",
      defaultMessage:
        "{chips, select, true {Make their bet {amount} in all. It is entered.} other {Give back any chips that they just pushed. Their action is entered.}}",
    },
  }),
  "chips-committed": defineMessages({
    title: { id: "verdict.chipsCommitted", defaultMessage: "{name}’s {amount} is committed" },
    rule: { id: "verdict.chipsCommitted.rule", defaultMessage: "Chips over the line are committed." },
    now: {
      id: "verdict.chipsCommitted.now",
      defaultMessage:
        "If they cover the bet, the call or raise that they make is entered: give back any chips above the bet at their seat. If not, the player makes up the call, or folds and loses them.",
    },
  }),
  "cut-to-least-raise": defineMessages({
    title: { id: "verdict.cutToLeastRaise", defaultMessage: "{name} raises to {amount}" },
    rule: {
      id: "verdict.cutToLeastRaise.rule",
      defaultMessage: "A raise in more than one motion is cut to the least raise if “raise” was said.",
    },
    now: { id: "verdict.cutToLeastRaise.now", defaultMessage: "Give back all above {amount}. The raise is entered." },
  }),
  "cut-to-call": defineMessages({
    title: { id: "verdict.cutToCall", defaultMessage: "{name} only calls" },
    rule: {
      id: "verdict.cutToCall.rule",
      defaultMessage: "A raise in more than one motion is a call, unless “raise” was said and allowed.",
    },
    now: { id: "verdict.cutToCall.now", defaultMessage: "Give back all above {amount}. The call is entered." },
  }),
  "early-fold-binds": defineMessages({
    title: { id: "verdict.earlyFoldBinds", defaultMessage: "{name}’s fold stands" },
    rule: { id: "verdict.earlyFoldBinds.rule", defaultMessage: "Action out of turn binds." },
    now: {
      id: "verdict.earlyFoldBinds.now",
      defaultMessage: "Muck their cards, and go back to the player whose turn it is.",
    },
  }),
  "early-check-binds": defineMessages({
    title: { id: "verdict.earlyCheckBinds", defaultMessage: "{name} may not raise" },
    rule: { id: "verdict.earlyCheckBinds.rule", defaultMessage: "A check binds, even out of turn or facing a bet." },
    now: { id: "verdict.earlyCheckBinds.now", defaultMessage: "On this turn they may only check, call or fold." },
  }),
  "early-bet-binds": defineMessages({
    title: { id: "verdict.earlyBetBinds", defaultMessage: "{name}’s {amount} stays in" },
    rule: {
      id: "verdict.earlyBetBinds.rule",
      defaultMessage: "A bet out of turn binds. If an earlier player bets more, they call or forfeit it.",
    },
    now: {
      id: "verdict.earlyBetBinds.now",
      defaultMessage: "Leave it there, and go back to the player whose turn it is.",
    },
  }),
  "early-bet-forfeited": defineMessages({
    title: { id: "verdict.earlyBetForfeited", defaultMessage: "{name} forfeits {amount}" },
    rule: {
      id: "verdict.earlyBetForfeited.rule",
      defaultMessage: "Committed chips are lost by a player who does not call a larger bet.",
    },
    now: { id: "verdict.earlyBetForfeited.now", defaultMessage: "Take the chips into the main pot." },
  }),
  "clock-started": defineMessages({
    title: { id: "verdict.clockStarted", defaultMessage: "{name} has 60 seconds" },
    rule: { id: "verdict.clockStarted.rule", defaultMessage: "Any player may call time." },
    now: { id: "verdict.clockStarted.now", defaultMessage: "Tell them. If the clock runs out, you may kill the hand." },
  }),
  "dead-hand": defineMessages({
    title: { id: "verdict.deadHand", defaultMessage: "{name}’s hand is dead" },
    rule: {
      id: "verdict.deadHand.rule",
      defaultMessage:
        "{rule, select, L7 {The wrong number of cards is a dead hand once there has been action.} L9 {A hand may be killed when the called clock runs out.} other {A hand is dead when it touches the muck, when its owner is away on their turn or on the phone, or when staff say so.}}",
    },
    now: { id: "verdict.deadHand.now", defaultMessage: "Muck their cards. What they put in stays in the pot." },
  }),
  "cards-live": defineMessages({
    title: { id: "verdict.cardsLive", defaultMessage: "{name}’s cards are live" },
    rule: { id: "verdict.cardsLive.rule", defaultMessage: "Staff may declare cards live that only crossed the line." },
    now: { id: "verdict.cardsLive.now", defaultMessage: "Give them back, and carry on." },
  }),
  "shown-to-table": defineMessages({
    title: { id: "verdict.shownToTable", defaultMessage: "Show {name}’s hand to all" },
    rule: {
      id: "verdict.shownToTable.rule",
      defaultMessage: "A hand shown on purpose to an active player is shown to the table.",
    },
    now: {
      id: "verdict.shownToTable.now",
      defaultMessage: "Turn it face up. For the rest of the hand they may only check, call or fold.",
    },
  }),
  "show-both": defineMessages({
    title: { id: "verdict.showBoth", defaultMessage: "{name} shows every card" },
    rule: { id: "verdict.showBoth.rule", defaultMessage: "Heads-up, a player who shows one card shows both." },
    now: { id: "verdict.showBoth.now", defaultMessage: "Turn the hand face up. Play goes on as usual." },
  }),
  "shown-after": defineMessages({
    title: { id: "verdict.shownAfter", defaultMessage: "Show {name}’s cards afterwards" },
    rule: {
      id: "verdict.shownAfter.rule",
      defaultMessage: "Cards shown to someone outside the hand are shown to all after it, on request.",
    },
    now: { id: "verdict.shownAfter.now", defaultMessage: "Keep them out of the muck until the hand is over." },
  }),
};
