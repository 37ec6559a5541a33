import { defineMessages, type IntlShape, type MessageDescriptor } from "react-intl";
import type { BetResult, HouseFelt, HouseGameRules, Option } from "../generated/socket";

export type GameName = HouseFelt["game"];
export type Pays = HouseGameRules["pays"];
export type Choice = Option["choice"];
export type BetName = Exclude<BetResult["bet"], "ante-bonus">;
export type PayTableName = NonNullable<BetResult["table"]>;

export const gameNames: Record<GameName, MessageDescriptor> = defineMessages({
  "casino-holdem": { id: "houseGame.casinoHoldem", defaultMessage: "Casino Hold’em" },
  "texas-switch": { id: "houseGame.texasSwitch", defaultMessage: "Texas Switch" },
});

export const betNames: Record<BetResult["bet"], MessageDescriptor> = defineMessages({
  ante: { id: "houseBet.ante", defaultMessage: "Ante" },
  call: { id: "houseBet.call", defaultMessage: "Call" },
  aa: { id: "houseBet.aa", defaultMessage: "AA" },
  switch: { id: "houseBet.switch", defaultMessage: "Switch" },
  "pre-flop": { id: "houseBet.preFlop", defaultMessage: "Pre-Flop" },
  "post-flop": { id: "houseBet.postFlop", defaultMessage: "Post-Flop" },
  "turn-river": { id: "houseBet.turnRiver", defaultMessage: "Turn-River" },
  bonus: { id: "houseBet.bonus", defaultMessage: "Bonus" },
  "ante-bonus": { id: "houseBet.anteBonus", defaultMessage: "Ante Bonus" },
});

export const choiceNames: Record<Choice, MessageDescriptor> = defineMessages({
  check: { id: "houseChoice.check", defaultMessage: "Check" },
  fold: { id: "houseChoice.fold", defaultMessage: "Fold" },
  call: { id: "houseChoice.call", defaultMessage: "Call" },
  bet: { id: "houseChoice.bet", defaultMessage: "Bet" },
  "raise-1": { id: "houseChoice.raiseOne", defaultMessage: "Raise 1×" },
  "raise-2": { id: "houseChoice.raiseTwo", defaultMessage: "Raise 2×" },
  switch: { id: "houseChoice.switch", defaultMessage: "Switch" },
});

export const payTableNames: Record<PayTableName, MessageDescriptor> = {
  ante: betNames.ante,
  aa: betNames.aa,
  ante_bonus: betNames["ante-bonus"],
  bonus: betNames.bonus,
};

const rows = defineMessages({
  royal: { id: "houseRow.royalFlush", defaultMessage: "Royal flush" },
  straightFlush: { id: "houseRow.straightFlush", defaultMessage: "Straight flush" },
  four: { id: "houseRow.four", defaultMessage: "Four of a kind" },
  fullHouse: { id: "houseRow.fullHouse", defaultMessage: "Full house" },
  flush: { id: "houseRow.flush", defaultMessage: "Flush" },
  straight: { id: "houseRow.straight", defaultMessage: "Straight" },
  three: { id: "houseRow.three", defaultMessage: "Three of a kind" },
  less: { id: "houseRow.less", defaultMessage: "Straight or less" },
  flushOrBetter: { id: "houseRow.flushOrBetter", defaultMessage: "Flush or better" },
  aces: { id: "houseRow.aces", defaultMessage: "Aces to a straight" },
});
const TOP_ROWS = [rows.royal, rows.straightFlush, rows.four, rows.fullHouse];

/** From the best row down, as the room lists the pays. */
export const rowNames: Record<PayTableName, MessageDescriptor[]> = {
  ante: [...TOP_ROWS, rows.flush, rows.less],
  aa: [rows.flushOrBetter, rows.aces],
  ante_bonus: TOP_ROWS,
  bonus: [...TOP_ROWS, rows.flush, rows.straight, rows.three],
};

/** A game's pay tables by name: the ante's, then the side bet's. */
export function payTablesOf(pays: Pays): [PayTableName, number[]][] {
  return Object.entries(pays).filter(([name]) => name !== "game") as [PayTableName, number[]][];
}

const accounts: Record<BetResult["why"] | "byTable" | "unqualifiedByTable", MessageDescriptor> = defineMessages({
  won: { id: "houseWhy.won", defaultMessage: "Beat the dealer: pays 1 to 1" },
  tied: { id: "houseWhy.tied", defaultMessage: "A tie: returned" },
  beaten: { id: "houseWhy.beaten", defaultMessage: "The dealer’s hand is better" },
  folded: { id: "houseWhy.folded", defaultMessage: "Lost with the fold" },
  unqualified: { id: "houseWhy.unqualified", defaultMessage: "Dealer does not qualify: returned" },
  switched: { id: "houseWhy.switched", defaultMessage: "Spent on two new cards" },
  unused: { id: "houseWhy.unused", defaultMessage: "Not used: returned" },
  hit: { id: "houseWhy.hit", defaultMessage: "{row}: pays {pays} to 1" },
  missed: {
    id: "houseWhy.missed",
    defaultMessage: "{bet, select, aa {Needed aces or better on the flop} other {Needed three of a kind or better}}",
  },
  byTable: { id: "houseWhy.byTable", defaultMessage: "Won. {row}: pays {pays} to 1" },
  unqualifiedByTable: {
    id: "houseWhy.unqualifiedByTable",
    defaultMessage: "Dealer does not qualify: pays {pays} to 1",
  },
});

/** What a row paid, to one, whatever the host has made of it since. The Ante Bonus is paid on the Ante. */
export function payOf({ net, stake }: BetResult, round: BetResult[]): number {
  return net / (stake || (round.find(({ bet }) => bet === "ante")?.stake ?? 1));
}

/** Why one of a round's bets won, lost or came back, in a line. */
export function accountOf(intl: IntlShape, result: BetResult, round: BetResult[]): string {
  const { bet, why, table, row } = result;
  const name = table && row !== null && rowNames[table][row];
  if (!name) return intl.formatMessage(accounts[why], { bet });
  const wording = why === "hit" ? accounts.hit : why === "won" ? accounts.byTable : accounts.unqualifiedByTable;
  return intl.formatMessage(wording, { row: intl.formatMessage(name), pays: intl.formatNumber(payOf(result, round)) });
}

export function netOf(results: BetResult[]): number {
  return results.reduce((sum, { net }) => sum + net, 0);
}

/** "+2.50", "−1" or "0". */
export function signed(net: number, format: (amount: number) => string): string {
  return `${net > 0 ? "+" : net < 0 ? "−" : ""}${format(Math.abs(net))}`;
}
