import { FormattedMessage, useIntl } from "react-intl";
import type { OwnEntry } from "../generated/socket";
import { Banner, LinkButton } from "../ui";
import type { Tournament } from "./details";
import { LiveEntry } from "./formats/LiveEntry";
import { useNamedSum } from "./formats/tickets";
import { placeName, playDayName } from "./names";
import { entryPath, TICKETS_PATH, tournamentPath } from "./paths";
import { useSum } from "./paying";

interface Props {
  tournament: Tournament;
  entry: OwnEntry;
}

function Finish({ tournament: { settings, currency, progress }, entry }: Props) {
  const intl = useIntl();
  const sum = useSum(currency);
  const { place, tied, prize, bounties, ticket_won, merged } = entry;
  const { satellite } = settings;
  const named = useNamedSum(currency);
  const travel = ticket_won > 0 ? (satellite?.package?.travel ?? 0) : 0;
  const money = (prize ?? 0) - ticket_won - travel;
  const won = [
    ticket_won > 0 &&
      intl.formatMessage({ id: "entry.wonSeat", defaultMessage: "a seat at {name}" }, { name: satellite?.target_name }),
    travel > 0 &&
      intl.formatMessage({ id: "entry.wonTravel", defaultMessage: "{sum} for travel" }, { sum: named(travel) }),
    money > 0 && (ticket_won > 0 ? named : sum)(money),
    bounties > 0 &&
      intl.formatMessage({ id: "entry.wonBounties", defaultMessage: "{sum} in bounties" }, { sum: sum(bounties) }),
  ].filter((words) => words !== false);
  const onward =
    satellite?.direct_seat && satellite.target ? (
      <LinkButton href={tournamentPath(satellite.target)}>
        <FormattedMessage id="entry.toTarget" defaultMessage="Go there" />
      </LinkButton>
    ) : (
      <LinkButton href={TICKETS_PATH}>
        <FormattedMessage id="tickets.yours" defaultMessage="Your tickets" />
      </LinkButton>
    );
  return (
    <Banner tone={won.length > 0 ? "good" : "plain"} action={ticket_won > 0 && onward}>
      <FormattedMessage
        id="entry.out"
        defaultMessage="{merged, select, true {This entry merged into your other.{placed, select, true { Its place: {place}.} other {}}} other {{placed, select, true {Your place: {place}.} other {You are out{flighted, select, true { of {day}} other {}}.}}}}{count, plural, =0 {} other { You won {won}.}}"
        values={{
          merged: String(merged),
          placed: String(place !== null),
          place: placeName(intl, place ?? 0, progress.entrants, tied),
          flighted: String(progress.days.length > 0),
          day: playDayName(intl, progress.days, entry.day),
          count: won.length,
          won: intl.formatList(won),
        }}
      />
    </Banner>
  );
}

function Entry({ tournament, entry }: Props) {
  const intl = useIntl();
  const { game, home, currency, progress } = tournament;
  const sum = useSum(currency);
  const { id, status, queue, table_number, chips, bounty } = entry;
  if (status === "out") return <Finish tournament={tournament} entry={entry} />;
  if (tournament.settings.live) return <LiveEntry entry={entry} />;
  if (status === "playing")
    return (
      <LinkButton href={home ? `/table/${home}` : entryPath(game, id)} variant="primary" size="large">
        <FormattedMessage
          id="entry.seat"
          defaultMessage="Go to your seat{table, plural, =0 {} other { at table #}}"
          values={{ table: table_number ?? 0 }}
        />
      </LinkButton>
    );
  const next = progress.days.findIndex(({ number }, index) => number > 1 && index >= progress.day);
  return (
    <Banner tone="good">
      {status === "bagged" ? (
        <FormattedMessage
          id="entry.bagged"
          defaultMessage="You are through to {day} with <b>{chips, number} chips</b>{head, plural, =0 {} other { and a bounty of {bounty}}}."
          values={{
            day: playDayName(intl, progress.days, next),
            chips,
            head: bounty,
            bounty: sum(bounty),
            b: (words) => <strong>{words}</strong>,
          }}
        />
      ) : (
        <FormattedMessage
          id="entry.queued"
          defaultMessage="You are {place} on the waiting list. Keep the room open, and your table opens by itself."
          values={{ place: placeName(intl, queue ?? 1) }}
        />
      )}
    </Banner>
  );
}

/** What a cancelled tournament has given the member. Tickets are not money, so they are told apart. */
function Settled({ tournament: { own, currency } }: { tournament: Tournament }) {
  const sum = useSum(currency);
  const back = own.entries.filter(({ ticket_back }) => ticket_back > 0).length;
  const won = own.entries.filter(({ ticket_won }) => ticket_won > 0).length;
  const money = own.entries.reduce((all, it) => all + (it.prize ?? 0) - it.ticket_back - it.ticket_won, 0);
  const tickets = (
    <LinkButton href={TICKETS_PATH}>
      <FormattedMessage id="tickets.yours" defaultMessage="Your tickets" />
    </LinkButton>
  );
  return (
    <Banner action={back + won > 0 && tickets}>
      <FormattedMessage
        id="entry.settled"
        defaultMessage="{back, plural, =0 {} one {Your ticket came back. } other {Your # tickets came back. }}{won, plural, =0 {} other {You keep the seat that you won. }}{paid, select, money {You were paid {sum}.} nothing {Nothing came back to you.} other {}}"
        values={{ back, won, paid: money > 0 ? "money" : back + won > 0 ? "tickets" : "nothing", sum: sum(money) }}
      />
    </Banner>
  );
}

/** Where the member's entries stand. Of those that are out it tells the ones that won something, or else the best. */
export function OwnEntries({ tournament }: { tournament: Tournament }) {
  const { entries } = tournament.own;
  if (entries.length === 0) return null;
  if (tournament.progress.phase === "cancelled") return <Settled tournament={tournament} />;
  const ahead = tournament.settings.live
    ? []
    : entries.filter(({ status }) => status === "registered" || status === "booked");
  const telling = entries.filter((entry) => entry.status !== "out" || entry.prize || entry.bounties);
  const best = entries.toSorted((a, b) => (a.place ?? Infinity) - (b.place ?? Infinity) || b.id - a.id).slice(0, 1);
  return (
    <>
      {(telling.length > 0 ? telling : best).map(
        (entry) => !ahead.includes(entry) && <Entry key={entry.id} tournament={tournament} entry={entry} />,
      )}
      {ahead.length > 0 && (
        <Banner tone="good">
          <FormattedMessage
            id="entry.registered"
            defaultMessage="{count, plural, one {You are registered. Keep the room open, and your table opens by itself.} other {You have # entries. Keep the room open, and your tables open by themselves.}}"
            values={{ count: ahead.length }}
          />
        </Banner>
      )}
    </>
  );
}
