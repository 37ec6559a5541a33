import { FormattedMessage, useIntl } from "react-intl";
import type { OwnEntry } from "../../generated/socket";
import { isOver } from "../details";
import { useNamedSum } from "../formats/tickets";
import { playDayName, endingText, placeName } from "../names";
import { useSum } from "../paying";
import type { Contest } from "./context";
import { BagCard, bagOf, NextFlight } from "./formats/Flights";
import { paneName } from "./formats/MultiEntry";
import { PlayAgain } from "./formats/PlayAgain";
import { TicketWon } from "./formats/TicketWon";
import { CardActions, CardFact, leaveFor, ResultCard } from "./ResultCard";

interface FinishProps {
  contest: Contest;
  entry: OwnEntry;
}

function Winnings({ contest: { billing, money }, entry, prized }: FinishProps & { prized: boolean }) {
  const sum = useSum(money);
  const { place, prize, ticket_won, ticket_back, bounties, rebuys } = entry;
  const named = useNamedSum(money);
  const travel = ticket_won > 0 ? (billing.settings.satellite?.package?.travel ?? 0) : 0;
  const cash = prize && prize - ticket_won - ticket_back - travel;
  return (
    <dl className="card-facts">
      {travel > 0 && (
        <CardFact label={<FormattedMessage id="finish.travel" defaultMessage="Travel money" />}>
          {named(travel)}
        </CardFact>
      )}
      {ticket_back > 0 && (
        <CardFact label={<FormattedMessage id="finish.ticketBack" defaultMessage="Ticket returned" />}>
          {sum(ticket_back)}
        </CardFact>
      )}
      {prized && !(ticket_won + ticket_back > 0 && !cash) && (
        <CardFact
          label={
            <FormattedMessage
              id="finish.prize"
              defaultMessage="{kind, select, placed {Prize} ticket {Also paid to you} other {Paid to you}}"
              values={{ kind: ticket_won ? "ticket" : place ? "placed" : "settled" }}
            />
          }
        >
          {cash ? (
            (ticket_won ? named : sum)(cash)
          ) : (
            <FormattedMessage
              id="finish.noPrize"
              defaultMessage="{known, select, true {None} other {Not known yet}}"
              values={{ known: String(prize !== null) }}
            />
          )}
        </CardFact>
      )}
      {billing.settings.bounty && (
        <CardFact label={<FormattedMessage id="finish.bounties" defaultMessage="Bounties won" />}>
          {sum(bounties)}
        </CardFact>
      )}
      {billing.settings.rebuys > 0 && (
        <CardFact label={<FormattedMessage id="finish.rebuys" defaultMessage="Rebuys" />}>{rebuys}</CardFact>
      )}
    </dl>
  );
}

/** T15: how an entry ended, or its day did. */
export function FinishCard({ contest, entry }: FinishProps) {
  const intl = useIntl();
  const { billing, progress, money } = contest;
  const sum = useSum(money);
  const bag = bagOf(contest, entry);
  if (bag) return <BagCard contest={contest} bag={bag} />;
  const { satellite, twister, reopens } = billing.settings;
  const { place, tied, prize, merged, ticket_won, disqualified } = entry;
  const settled = progress.phase === "cancelled" && place === null;
  const onDayOne = progress.days.length > 0 && place === null && !settled;
  const won = place === 1 && !tied;
  const lead = (
    <FormattedMessage
      id="finish.lead"
      defaultMessage="{state, select, won {You won {name}} placed {Your place in {name}} other {{name}}}"
      values={{
        state: won ? "won" : place && !merged && !disqualified ? "placed" : "none",
        name: <bdi key="name">{merged ? paneName(intl, contest) : billing.settings.name}</bdi>,
      }}
    />
  );
  const placed = place && placeName(intl, place, progress.entrants, tied);
  const unplaced = (
    <FormattedMessage
      id="finish.unplaced"
      defaultMessage="{state, select, disqualified {Disqualified} settled {Cancelled} merged {Entries merged} day {Out of {day}} other {You are out}}"
      values={{
        state: disqualified ? "disqualified" : settled ? "settled" : merged ? "merged" : onDayOne ? "day" : "out",
        day: onDayOne ? playDayName(intl, progress.days, entry.day) : "",
      }}
    />
  );
  return (
    <ResultCard
      glad={Boolean(prize) && !settled && !disqualified}
      won={won}
      lead={lead}
      heading={placed && !merged && !disqualified ? placed : unplaced}
    >
      {disqualified && (
        <p className="soft small">
          <FormattedMessage
            id="finish.disqualified"
            defaultMessage="Your chips were taken out of play.{place, select, none {} other { You finish {place}.}}"
            values={{ place: placed || "none" }}
          />
        </p>
      )}
      {merged && !settled && (
        <p className="soft small">
          <FormattedMessage
            id="finish.merged"
            defaultMessage="Your entries never share a table, so this one’s chips{bounty, select, true { and bounty} other {}} went to another of yours.{place, select, none {} other { It finishes {place}.}}"
            values={{ bounty: String(billing.settings.bounty !== null), place: placed || "none" }}
          />
        </p>
      )}
      {satellite && ticket_won > 0 && (
        <TicketWon satellite={satellite} worth={sum(ticket_won)} onLeave={(path) => leaveFor(contest, path)} />
      )}
      <Winnings contest={contest} entry={entry} prized={!onDayOne} />
      {onDayOne && !merged && <NextFlight contest={contest} />}
      {progress.ending && progress.ending !== "won" && (
        <p className="soft small">{endingText(intl, progress.ending)}</p>
      )}
      {place !== null && !disqualified && !isOver(progress) && progress.clock.registration_ends !== null && (
        <p className="soft small">
          <FormattedMessage id="finish.provisional" defaultMessage="Your place falls if others still enter." />
        </p>
      )}
      <CardActions contest={contest}>{(twister || reopens) && <PlayAgain contest={contest} />}</CardActions>
    </ResultCard>
  );
}
