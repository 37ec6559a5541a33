import { useQuery } from "@tanstack/react-query";
import { FormattedMessage, useIntl } from "react-intl";
import { Link } from "wouter";
import { useMe } from "../../api/session";
import { listingFor } from "../../lobby/listing";
import { isOver } from "../details";
import { listed } from "../listings";
import { formatNames } from "../names";
import { tournamentPath } from "../paths";
import { useSum } from "../paying";
import { priceName, terms } from "../terms";
import { Note, type NoteProps } from "./Note";
import { TargetGone, useNamedSum, useTargetGone } from "./tickets";

function WinnersFile({ game }: { game: string }) {
  if (!useMe().permissions.includes("run-tables")) return null;
  return (
    <a className="button plain regular" href={`/api/tournaments/${game}/winners.csv`} download>
      <FormattedMessage id="satelliteNote.export" defaultMessage="Export the winners’ details (CSV)" />
    </a>
  );
}

/** F5 and F8. */
export function SatelliteNote({ tournament: { game, settings, currency, progress } }: NoteProps) {
  const sum = useSum(currency);
  const named = useNamedSum(currency);
  const gone = useTargetGone(settings.satellite?.target);
  if (!settings.satellite) return null;
  const { target, target_name: name, value, direct_seat, ticket_days, package: live } = settings.satellite;
  if (progress.phase === "cancelled")
    return (
      <Note title={<FormattedMessage {...formatNames[live ? "qualifier" : "satellite"]} />}>
        <FormattedMessage
          tagName="p"
          id="satelliteNote.cancelled"
          defaultMessage="It was to give seats at {name}, but was cancelled."
          values={{ name }}
        />
        {live && progress.started !== null && <WinnersFile game={game} />}
      </Note>
    );
  if (live)
    return (
      <Note title={<FormattedMessage {...formatNames.qualifier} />}>
        <FormattedMessage
          tagName="p"
          id="satelliteNote.package"
          defaultMessage="Each winner gets a seat at {name}, worth {value}{travels, plural, =0 {} other {, and {travel} for travel}}. What is left of the pool goes to the next place as money."
          values={{
            name: <strong>{name}</strong>,
            value: named(value),
            travels: live.travel,
            travel: named(live.travel),
          }}
        />
        {live.description && <blockquote>{live.description}</blockquote>}
        <FormattedMessage
          tagName="p"
          id="satelliteNote.consent"
          defaultMessage="To enter, you agree that {organiser} gets your name, date of birth and nationality if you win."
          values={{ organiser: live.organiser }}
        />
        {isOver(progress) && <WinnersFile game={game} />}
      </Note>
    );
  return (
    <Note title={<FormattedMessage {...formatNames.satellite} />}>
      <FormattedMessage
        tagName="p"
        id="satelliteNote.tickets"
        defaultMessage="The prizes are tickets to {name}, worth {value} each. {direct, select, true {Winners are registered there at once.} other {A ticket is good for {days, plural, one {# day} other {# days}}.}} What is left of the pool goes to the next place as money."
        values={{
          name: target ? <Link href={tournamentPath(target)}>{name}</Link> : name,
          value: sum(value),
          direct: String(direct_seat && !gone),
          days: ticket_days,
        }}
      />
      {gone && !isOver(progress) && (
        <p>
          <TargetGone name={name} />
        </p>
      )}
    </Note>
  );
}

/** The satellites that lead here. */
export function FeedersNote({ tournament: { game, settings, currency, progress } }: NoteProps) {
  const intl = useIntl();
  const sum = useSum(currency);
  const lobby = useQuery(listingFor(useMe().id)).data;
  const feeders = lobby && listed(lobby).filter((it) => it.settings.satellite?.target === game);
  if (isOver(progress) || !(settings.seats_only || feeders?.length)) return null;
  return (
    <Note
      title={
        settings.seats_only ? (
          <FormattedMessage {...formatNames.seatsOnly} />
        ) : (
          <FormattedMessage id="feeders.title" defaultMessage="Win your seat" />
        )
      }
    >
      {settings.seats_only && (
        <FormattedMessage
          tagName="p"
          id="feeders.only"
          defaultMessage="You cannot buy in. Only a ticket won in one of its own satellites gets you a seat.{count, plural, =0 { None is open now.} other {}}"
          values={{ count: feeders?.length ?? 1 }}
        />
      )}
      <ul className="feeders">
        {feeders?.map(({ id, name, settings: theirs }) => (
          <li key={id}>
            <Link href={tournamentPath(id)}>{name}</Link>
            <span className="soft">{[terms.start(intl, theirs, sum), priceName(intl, theirs, sum)].join(" · ")}</span>
          </li>
        ))}
      </ul>
    </Note>
  );
}
