import type { ReactNode } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import type { Ticket } from "../generated/http";
import { Money } from "../money/currencies";
import { BonusGames } from "../seasons/BonusGames";

export const ticketKinds = defineMessages({
  tournament: { id: "ticketKind.tournament", defaultMessage: "Tournament ticket" },
  twister: { id: "ticketKind.twister", defaultMessage: "Twister ticket" },
  "free-blind": { id: "ticketKind.freeBlind", defaultMessage: "Free Blind" },
  "live-package": { id: "ticketKind.livePackage", defaultMessage: "Live package" },
});

/** Tickets that are alike in everything but their number are one line. */
function bundles(tickets: Ticket[]): { ticket: Ticket; count: number }[] {
  const alike = new Map<string, { ticket: Ticket; count: number }>();
  for (const ticket of tickets) {
    const key = JSON.stringify({ ...ticket, id: 0 });
    alike.set(key, { ticket, count: (alike.get(key)?.count ?? 0) + 1 });
  }
  return [...alike.values()];
}

/** Shows nothing for a member with none. */
export function Tickets({ tickets = [], uses }: { tickets?: Ticket[]; uses?: (ticket: Ticket) => ReactNode }) {
  const intl = useIntl();
  if (tickets.length === 0) return null;
  return (
    <ul className="ticket-stubs" aria-label={intl.formatMessage({ id: "account.tickets", defaultMessage: "Tickets" })}>
      {bundles(tickets).map(({ ticket, count }) => (
        <li key={ticket.id}>
          <span className="stub figure">
            <FormattedMessage id="account.ticketCount" defaultMessage="{count}×" values={{ count }} />
          </span>
          <div>
            <p className="details">
              <strong>{intl.formatMessage(ticketKinds[ticket.kind])}</strong>
              <Money value={ticket.value} code={ticket.currency} />
              {ticket.campaign && <bdi>{ticket.campaign}</bdi>}
            </p>
            {ticket.campaign && (
              <p className="small">
                <BonusGames kind={ticket.kind} games={ticket.games} />
              </p>
            )}
            {ticket.label && (
              <p>
                <bdi>{ticket.label}</bdi>
              </p>
            )}
            <p className="soft small">
              <FormattedMessage
                id="account.ticketExpiry"
                defaultMessage="{live, select, true {Shown until} other {Until}} {at, date, medium}, {at, time, short}"
                values={{ at: ticket.expires_at, live: String(ticket.kind === "live-package") }}
              />
            </p>
            {uses?.(ticket)}
          </div>
        </li>
      ))}
    </ul>
  );
}
