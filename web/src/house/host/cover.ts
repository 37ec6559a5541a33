import type { HouseGameRules } from "../../generated/socket";
import { payTablesOf, type GameName } from "../words";

/** The antes that a player can win at even money, beside what the first pay table gives (G4, G9). */
const EVEN_MONEY: Record<GameName, number> = { "casino-holdem": 2, "texas-switch": 5 };

/** What the house must set aside for one round under these rules, and so what `balance` lets a player bet (G1). */
export function coverOf({ pays, least, most }: HouseGameRules, balance: number) {
  const [top = 0, side = 0] = payTablesOf(pays).map(([, table]) => Math.max(...table));
  const ante = top + EVEN_MONEY[pays.game];
  function largestBet(win: number) {
    const bet = Math.min(most, Math.floor(balance / win));
    return bet < least ? null : bet;
  }
  return { largestWin: most * (ante + side), ante: largestBet(ante), withSide: largestBet(ante + side) };
}
