import { FormattedMessage, useIntl } from "react-intl";
import type { OwnEntry, Progress } from "../../../generated/socket";
import { playDayName } from "../../names";
import { useSum } from "../../paying";
import { CardActions, CardFact, ResultCard } from "../ResultCard";
import type { Contest } from "../context";

const isToPlay = ({ status }: OwnEntry) => status === "booked" || status === "registered";

/** The stack that the end of its day has made of this entry, or put it into (F6). */
export function bagOf({ own, progress }: Contest, entry: OwnEntry): OwnEntry | undefined {
  const folded = entry.merged && entry.place === null && entry.day < progress.day;
  return own.entries.find((one) => one.status === "bagged" && (one === entry || folded));
}

export function DayStart({ progress: { days }, day }: { progress: Progress; day: number }) {
  const intl = useIntl();
  const time = intl.formatDate(days[day]?.starts_at, { dateStyle: "medium", timeStyle: "short" });
  return (
    <FormattedMessage
      id="flight.starts"
      defaultMessage="{day} starts on {time}."
      values={{ day: playDayName(intl, days, day), time }}
    />
  );
}

/** For a player who is out of a Day 1: what they still have, and the next flight. */
export function NextFlight({ contest: { own, progress } }: { contest: Contest }) {
  const bag = own.entries.find(({ status }) => status === "bagged");
  const day = own.entries.find(isToPlay)?.day;
  const next = day ?? own.open_days.find((open) => open > progress.day || progress.phase === "registering");
  return (
    <p className="soft small">
      <FormattedMessage
        id="flight.out"
        defaultMessage="A Day 1 has no places or prizes. {chips, plural, =0 {} other {Your bagged stack of # still goes on. }}{state, select, booked {You are registered again.} open {You can try again.} other {No later flight is open to you.}}"
        values={{ chips: bag?.chips ?? 0, state: next === undefined ? "none" : next === day ? "booked" : "open" }}
      />
      {next !== undefined && (
        <span className="day-start">
          <DayStart progress={progress} day={next} />
        </span>
      )}
    </p>
  );
}

export function BagCard({ contest, bag }: { contest: Contest; bag: OwnEntry }) {
  const intl = useIntl();
  const { billing, progress, own, money } = contest;
  const sum = useSum(money);
  const { name, flights } = billing.settings;
  const next = progress.days.findIndex(({ number }, index) => number > 1 && index >= progress.day);
  const again = own.entries.find(isToPlay);
  const several = progress.days[next]?.number === 2 && own.entries.some(({ merged }) => merged);
  return (
    <ResultCard
      glad
      lead={<bdi>{name}</bdi>}
      heading={
        <FormattedMessage
          id="flight.through"
          defaultMessage="Through to {day}"
          values={{ day: playDayName(intl, progress.days, next) }}
        />
      }
    >
      <dl className="card-facts">
        <CardFact
          label={
            <FormattedMessage
              id="flight.bag"
              defaultMessage="{carry, select, best_stack {Your best stack is kept} one {Chips bagged} other {Your stacks added up}}"
              values={{ carry: several ? flights?.carry.replace("-", "_") : "one" }}
            />
          }
        >
          {intl.formatNumber(bag.chips)}
        </CardFact>
        {bag.bounty > 0 && (
          <CardFact label={<FormattedMessage id="flight.bounty" defaultMessage="Bounty on you" />}>
            {sum(bag.bounty)}
          </CardFact>
        )}
      </dl>
      <p className="soft small">
        <span className="day-start">
          <DayStart progress={progress} day={next} />
        </span>
        <FormattedMessage id="flight.opens" defaultMessage="Your table then opens by itself." />
      </p>
      {again && (
        <p className="small">
          <FormattedMessage
            id="flight.again"
            defaultMessage="You are also registered for {day}."
            values={{ day: playDayName(intl, progress.days, again.day) }}
          />
        </p>
      )}
      <CardActions contest={contest} />
    </ResultCard>
  );
}
