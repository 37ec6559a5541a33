import { useQuery } from "@tanstack/react-query";
import { FormattedMessage, useIntl } from "react-intl";
import { useMe } from "../api/session";
import type { Ticket } from "../generated/http";
import { listingFor } from "../lobby/listing";
import { useTickets } from "../money/useTickets";
import { TargetGone, useTargetGone } from "../tournament/formats/tickets";
import { listed, takesEntries } from "../tournament/listings";
import { tournamentPath } from "../tournament/paths";
import { fits } from "../tournament/paying";
import { EmptyState, LinkButton, Loading, Page } from "../ui";
import { Tickets } from "./Tickets";

const MOST_LINKS = 3;

/** Where a ticket can be used now: the tournament that it was won for first, and then the soonest. */
function Uses({ ticket }: { ticket: Ticket }) {
  const lobby = useQuery(listingFor(useMe().id)).data;
  if (!lobby) return null;
  const open = listed(lobby)
    .filter((it) => takesEntries(it) && fits(ticket, it.id, it.settings))
    .filter(({ id, settings }) => settings.flights || (lobby.entered[id]?.length ?? 0) < settings.entries_at_once)
    .sort(
      (a, b) =>
        Number(b.id === ticket.target) - Number(a.id === ticket.target) || (a.next_start ?? 0) - (b.next_start ?? 0),
    );
  if (open.length === 0)
    return (
      <p className="soft small">
        <FormattedMessage
          id="tickets.noUse"
          defaultMessage="{kind, select, freeblind {Hand it in at a cash table that takes Free Blinds.} livepackage {This is your seat at the live event, so it buys nothing here. Staff pass your details to the organiser, and any travel money went to your wallet. The date is when this record leaves the page, not when the event is.} other {Nothing that takes it is open to you now.}}"
          values={{ kind: ticket.kind.replace("-", "") }}
        />
      </p>
    );
  return (
    <p className="row ticket-uses">
      {open.slice(0, MOST_LINKS).map(({ id, name }) => (
        <LinkButton key={id} href={tournamentPath(id)}>
          <FormattedMessage id="tickets.use" defaultMessage="Use in {name}" values={{ name }} />
        </LinkButton>
      ))}
    </p>
  );
}

function Advice({ ticket }: { ticket: Ticket }) {
  const gone = useTargetGone(ticket.target);
  return (
    <>
      {gone && ticket.label && (
        <p className="soft small">
          <TargetGone name={ticket.label} />
        </p>
      )}
      <Uses ticket={ticket} />
    </>
  );
}

export default function TicketsPage() {
  const intl = useIntl();
  const tickets = useTickets(useMe().id);
  return (
    <Page width="prose" title={intl.formatMessage({ id: "tickets.yours", defaultMessage: "Your tickets" })}>
      {!tickets && <Loading />}
      {tickets?.length === 0 && (
        <EmptyState
          title={<FormattedMessage id="tickets.none" defaultMessage="You have no tickets" />}
          action={
            <LinkButton href="/">
              <FormattedMessage id="tickets.find" defaultMessage="Find a satellite" />
            </LinkButton>
          }
        >
          <FormattedMessage
            id="tickets.noneHint"
            defaultMessage="A ticket pays for one entry. You win them in satellites, and staff can give them."
          />
        </EmptyState>
      )}
      <Tickets tickets={tickets} uses={(ticket) => <Advice ticket={ticket} />} />
    </Page>
  );
}
