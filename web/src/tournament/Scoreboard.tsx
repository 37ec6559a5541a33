import type { ReactNode } from "react";
import { FormattedMessage, FormattedNumber, useIntl } from "react-intl";
import { Fact } from "../lobby/TableRow";
import { formatClock, readClock, useNow } from "./clock";
import type { Tournament } from "./details";
import { blindsName, endingText, stopName } from "./names";
import { useSum } from "./paying";
import { priceName } from "./terms";
import { timeName } from "./times";

const HOUR_MS = 3_600_000;

interface Props {
  tournament: Tournament;
}

function Headline({ above, below, children }: { above: ReactNode; below?: ReactNode; children: ReactNode }) {
  return (
    <div className="headline">
      <p className="soft small">{above}</p>
      <strong>{children}</strong>
      {below && <p className="soft small">{below}</p>}
    </div>
  );
}

function Ahead({ tournament: { settings, progress } }: Props) {
  const intl = useIntl();
  const now = useNow();
  const { starts_at, time_zone, max_players } = settings;
  if (starts_at === null)
    return (
      <Headline above={<FormattedMessage id="scoreboard.whenFull" defaultMessage="Starts when full" />}>
        <FormattedMessage
          id="scoreboard.filled"
          defaultMessage="{entrants, number} of {most, number}"
          values={{ entrants: progress.entrants, most: max_players }}
        />
      </Headline>
    );
  const wait = starts_at - now;
  const when = timeName(intl, starts_at, time_zone);
  if (wait < HOUR_MS)
    return (
      <Headline above={<FormattedMessage id="scoreboard.startsIn" defaultMessage="Starts in" />} below={when}>
        {formatClock(wait)}
      </Headline>
    );
  const hours = Math.round(wait / HOUR_MS);
  return (
    <Headline
      above={<FormattedMessage id="newTournament.starts" defaultMessage="Starts" />}
      below={
        hours < 48 ? intl.formatRelativeTime(hours, "hour") : intl.formatRelativeTime(Math.round(hours / 24), "day")
      }
    >
      {when}
    </Headline>
  );
}

function Playing({ tournament: { progress } }: Props) {
  const intl = useIntl();
  const now = useNow();
  const { levelLeft, registrationLeft, rebuysLeft, breakIn } = readClock(progress.clock, now);
  const [stop] = progress.stops;
  const deadlines = Object.entries({ registration: registrationLeft, rebuys: rebuysLeft, break: breakIn });
  return (
    <div className="stack">
      <Headline
        above={
          <FormattedMessage
            id="scoreboard.level"
            defaultMessage="Level {level} · {blinds}"
            values={{ level: progress.blinds.level, blinds: blindsName(intl, progress.blinds) }}
          />
        }
        below={
          <FormattedMessage
            id="scoreboard.next"
            defaultMessage="Next: {blinds}"
            values={{ blinds: blindsName(intl, progress.next_blinds) }}
          />
        }
      >
        {formatClock(levelLeft)}
      </Headline>
      <ul className="deadlines">
        {stop && (
          <li className="stopped">
            {stopName(intl, stop.reason)} {stop.until !== null && formatClock(stop.until - now)}
          </li>
        )}
        {progress.hand_for_hand && (
          <FormattedMessage tagName="li" id="terms.handForHand" defaultMessage="Hand for hand" />
        )}
        {deadlines.map(
          ([what, left]) =>
            left !== null && (
              <FormattedMessage
                key={what}
                tagName="li"
                id="scoreboard.deadline"
                defaultMessage="{what, select, registration {Registration closes} rebuys {Rebuys end} other {Next break}} in {left}"
                values={{ what, left: formatClock(left) }}
              />
            ),
        )}
      </ul>
    </div>
  );
}

function Facts({ tournament: { settings, currency, progress } }: Props) {
  const intl = useIntl();
  const sum = useSum(currency);
  const { phase, entrants, left, waiting, chips, pool, paid_places } = progress;
  const running = phase === "running";
  return (
    <dl className="scoreboard-facts">
      <Fact name={<FormattedMessage id="terms.price" defaultMessage="Buy-in" />}>{priceName(intl, settings, sum)}</Fact>
      <Fact name={<FormattedMessage id="lobby.players" defaultMessage="Players" />}>
        <FormattedMessage
          id="scoreboard.players"
          defaultMessage="{phase, select, running {{left, number} of } other {}}{entrants, number}{waiting, plural, =0 {} other { + # waiting}}"
          values={{ phase, left, entrants, waiting }}
        />
      </Fact>
      {phase !== "cancelled" && (
        <>
          <Fact name={<FormattedMessage id="tournament.pool" defaultMessage="Prize pool" />}>{sum(pool)}</Fact>
          {running ? (
            <Fact name={<FormattedMessage id="scoreboard.average" defaultMessage="Average stack" />}>
              <FormattedNumber value={Math.round(chips / Math.max(left, 1))} />
            </Fact>
          ) : (
            <Fact name={<FormattedMessage id="terms.stack" defaultMessage="Starting stack" />}>
              <FormattedNumber value={settings.stack} />
            </Fact>
          )}
        </>
      )}
      {running && (
        <Fact name={<FormattedMessage id="scoreboard.paid" defaultMessage="Places paid" />}>
          <FormattedNumber value={paid_places} />
        </Fact>
      )}
      {running && progress.next_prize !== null && progress.next_prize > 0 && (
        <Fact name={<FormattedMessage id="scoreboard.nextPrize" defaultMessage="Next prize" />}>
          {sum(progress.next_prize)}
        </Fact>
      )}
    </dl>
  );
}

export function Scoreboard({ tournament }: Props) {
  const intl = useIntl();
  const { phase, ended, ending } = tournament.progress;
  return (
    <>
      {ended !== null ? (
        <Headline
          above={<FormattedMessage id="scoreboard.ended" defaultMessage="Ended" />}
          below={ending && endingText(intl, ending)}
        >
          {timeName(intl, ended, tournament.settings.time_zone)}
        </Headline>
      ) : phase === "running" ? (
        <Playing tournament={tournament} />
      ) : (
        <Ahead tournament={tournament} />
      )}
      <Facts tournament={tournament} />
    </>
  );
}
