import type { Currency, Me } from "../../generated/http";
import type { CashSettings, Comeback } from "../../generated/socket";
import { spendable } from "../../money/CreditNote";

/** `gives` smallest units of the table's currency cost `takes` of the wallet's. The products outgrow a number. */
export type ExactRate = readonly [takes: bigint, gives: bigint];

/** A wallet that can pay for this table's chips. It has no rate if it holds the table's own currency. */
export interface Purse {
  currency: Currency;
  balance: number;
  /** How far below zero it may go (A5). */
  credit?: number;
  rate: ExactRate | null;
}

/** What one smallest unit is worth in chips, as a fraction. */
function worth(rate: string, decimals: number): [bigint, bigint] {
  const [whole = "", part = ""] = rate.split(".");
  return [BigInt(whole + part), 10n ** BigInt(part.length + decimals)];
}

/** The table's own wallet, and then each other that holds something and is exchanged (C14). */
export function pursesFor(
  table: Currency,
  currencies: Currency[],
  { wallets, credit }: Pick<Me, "wallets" | "credit">,
): Purse[] {
  const held = (code: string) => ({ balance: wallets[code] ?? 0, credit: credit[code] });
  const others = currencies.flatMap((currency): Purse[] => {
    const { balance, credit } = held(currency.code);
    if (currency.code === table.code || !spendable(balance, credit) || !currency.rate || !table.rate) return [];
    const [bought, per] = worth(table.rate, table.decimals);
    const [paid, each] = worth(currency.rate, currency.decimals);
    return [{ currency, balance, credit, rate: [bought * each, per * paid] }];
  });
  return [{ currency: table, ...held(table.code), rate: null }, ...others];
}

/** Rounded up, as the room does. */
export function costOf(amount: number, { rate }: Purse): number {
  return rate ? Number((BigInt(amount) * rate[0] + rate[1] - 1n) / rate[1]) : amount;
}

export function mostAffordable({ currency, balance, credit, rate }: Purse): number {
  if (currency.free) return Infinity;
  const most = spendable(balance, credit);
  return rate ? Number((BigInt(most) * rate[1]) / rate[0]) : most;
}

/** C3: the first buy-in, for someone who may have to bring back what they left with. */
export function buyInRange(
  { min_buy_in, max_buy_in, coming_back }: Pick<CashSettings, "min_buy_in" | "max_buy_in" | "coming_back">,
  comeback: Comeback | null,
): { least: number; most: number } {
  const most = max_buy_in ?? Infinity;
  const bring = comeback?.bring ?? 0;
  const least = Math.max(min_buy_in, coming_back === "day" ? bring : Math.min(bring, most));
  return { least, most: Math.max(least, most) };
}
