import { defineMessages } from "react-intl";
import type { Catalogue } from "../refusals/refusal";

/** Each screen that can meet these passes them to `addRefusals`. */
export const houseRefusals: Catalogue = defineMessages({
  "ante-first": { id: "refusal.anteFirst", defaultMessage: "Place an Ante first." },
  "switch-equals-ante": { id: "refusal.switchEqualsAnte", defaultMessage: "The Ante and Switch bets must be equal." },
  "bet-out-of-limits": {
    id: "refusal.betOutOfLimits",
    defaultMessage: "Each bet must be from {least_amount} to {most_amount}.",
  },
  "round-in-play": { id: "refusal.roundInPlay", defaultMessage: "Wait for this round to end." },
  "already-switched": { id: "refusal.alreadySwitched", defaultMessage: "You can switch only once in a round." },
  "not-now": { id: "refusal.notNow", defaultMessage: "That cannot be done just now." },
  "game-closed": { id: "refusal.gameClosed", defaultMessage: "The host has closed this game." },
  "house-cannot-cover": {
    id: "refusal.houseCannotCover",
    defaultMessage: "The house cannot cover this. Try a smaller bet.",
  },
  "no-hints": { id: "refusal.noHints", defaultMessage: "There are no hints in this game." },
  "limits-crossed": {
    id: "refusal.limitsCrossed",
    defaultMessage: "The largest bet must be at least the smallest, {least_amount}.",
  },
  "pay-table-rises": { id: "refusal.payTableRises", defaultMessage: "No hand may pay more than a better one." },
  "odds-not-ready": { id: "refusal.oddsNotReady", defaultMessage: "The edge is still being worked out." },
  "player-has-edge": {
    id: "refusal.playerHasEdge",
    defaultMessage: "These rules give the player the edge. Confirm that you want them.",
  },
});
