import { useCurrency, useMe, useSession } from "../api/session";
import type { Currency, Ticket } from "../generated/http";
import type { TournamentSettings } from "../generated/socket";
import { useFormatAmount } from "../money/Figure";
import { isFor, useTickets } from "../money/useTickets";
import { costOf, mostAffordable, pursesFor, type Purse } from "../table/seat/buying";

export type Way = { key: string } & ({ ticket: Ticket } | { purse: Purse; cost: number });

export function fits(ticket: Ticket, game: string, settings: TournamentSettings): boolean {
  const { twister, currency, buy_in, fee, seats_only, name } = settings;
  const price = buy_in + fee;
  if (!isFor(ticket, name) || (seats_only && ticket.target !== game)) return false;
  return (
    ticket.kind === (twister ? "twister" : "tournament") &&
    ticket.currency === currency &&
    (ticket.value === price || (Boolean(twister && ticket.campaign) && ticket.value > price))
  );
}

/** Such a ticket is good here too, but may be the only way into its own target, or would lose some of its value. */
export const isForAnother = ({ target, value }: Ticket, game: string, price: number) =>
  (Boolean(target) && target !== game) || value > price;

/** The ways in which the member can pay for an entry, the likeliest first; undefined until their tickets are known. */
export function useWaysToPay(game: string, settings: TournamentSettings): Way[] | undefined {
  const me = useMe();
  const purses = pursesFor(useCurrency(settings.currency), useSession().currencies, me);
  const fitting = useTickets(me.id)?.filter((ticket) => fits(ticket, game, settings));
  if (!fitting) return undefined;
  const price = settings.buy_in + settings.fee;
  const paying = (settings.seats_only ? [] : purses)
    .filter((purse) => (price === 0 ? !purse.rate : mostAffordable(purse) >= price))
    .map((purse) => ({ key: purse.currency.code, purse, cost: costOf(price, purse) }));
  const ticket =
    fitting.find(({ target }) => target === game) ??
    fitting.find((held) => !isForAnother(held, game, price)) ??
    fitting.sort((a, b) => a.value - b.value)[0];
  if (!ticket) return paying;
  const way = { key: "ticket", ticket };
  return isForAnother(ticket, game, price) ? [...paying, way] : [way, ...paying];
}

/** Names the currency unless it is the room's own. */
export function useSum(currency: Currency): (amount: number) => string {
  const format = useFormatAmount(currency);
  return (amount) => format(amount) + (currency.code === "chips" ? "" : `\u00a0${currency.code}`);
}
