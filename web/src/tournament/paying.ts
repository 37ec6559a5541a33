import { useCurrency, useMe, useSession } from "../api/session";
import type { Currency, Ticket } from "../generated/http";
import type { TournamentSettings } from "../generated/socket";
import { useFormatAmount } from "../money/Figure";
import { useTickets } from "../money/useTickets";
import { costOf, mostAffordable, pursesFor, type Purse } from "../table/seat/buying";

export type Priced = Pick<TournamentSettings, "buy_in" | "fee" | "currency">;
export type Way = { key: string } & ({ ticket: Ticket } | { purse: Purse; cost: number });

/** The ways in which the member can pay for an entry, a ticket first; undefined until their tickets are known. */
export function useWaysToPay({ buy_in, fee, currency: code }: Priced): Way[] | undefined {
  const { id, wallets } = useMe();
  const purses = pursesFor(useCurrency(code), useSession().currencies, wallets);
  const tickets = useTickets(id);
  const price = buy_in + fee;
  const ticket = tickets?.find(
    (held) => held.kind === "tournament" && !held.campaign && held.currency === code && held.value === price,
  );
  const paying = purses
    .filter((purse) => (price === 0 ? !purse.rate : mostAffordable(purse) >= price))
    .map((purse) => ({ key: purse.currency.code, purse, cost: costOf(price, purse) }));
  return tickets && [...(ticket ? [{ key: "ticket", ticket }] : []), ...paying];
}

/** Names the currency unless it is the room's own. */
export function useSum(currency: Currency): (amount: number) => string {
  const format = useFormatAmount(currency);
  return (amount) => format(amount) + (currency.code === "chips" ? "" : `\u00a0${currency.code}`);
}
