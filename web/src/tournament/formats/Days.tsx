import { FormattedMessage, useIntl } from "react-intl";
import { Badge } from "../../ui";
import { isOver } from "../details";
import { playDayName } from "../names";
import { DayButtons } from "../Register";
import { timeName } from "../times";
import type { NoteProps } from "./Note";
import "./formats.css";

function Day({ tournament, index }: NoteProps & { index: number }) {
  const intl = useIntl();
  const { game, settings, progress, own } = tournament;
  const day = progress.days[index];
  if (!day) return null;
  const past = index < progress.day || isOver(progress);
  const cancelled = progress.phase === "cancelled" && index >= progress.day;
  const played = index <= progress.day && (day.number > 1 || day.entries > 0);
  const held = own.entries.some((entry) => entry.day === index && ["booked", "registered"].includes(entry.status));
  return (
    <li>
      <div>
        <p className="row">
          <strong>{playDayName(intl, progress.days, index)}</strong>
          {past ? (
            <Badge>
              <FormattedMessage
                id="days.over"
                defaultMessage="{state, select, cancelled {Cancelled} played {Over} other {Not played}}"
                values={{ state: cancelled ? "cancelled" : played ? "played" : "skipped" }}
              />
            </Badge>
          ) : index === progress.day && progress.phase === "running" ? (
            <Badge tone="good">
              <FormattedMessage id="days.inPlay" defaultMessage="In play" />
            </Badge>
          ) : (
            held && (
              <Badge tone="accent">
                <FormattedMessage id="tournaments.entered" defaultMessage="You are in" />
              </Badge>
            )
          )}
        </p>
        {!cancelled && <p className="soft small">{timeName(intl, day.starts_at, settings.time_zone)}</p>}
        <p className="soft small">
          <FormattedMessage
            id="days.line"
            defaultMessage="{number, plural, =1 {{entries, plural, one {# entry} other {# entries}} · } other {}}{last, plural, =0 {To a winner} other {To level #}}"
            values={{ number: day.number, entries: day.entries, last: day.last_level ?? 0 }}
          />
        </p>
      </div>
      <div className="day-buttons">
        <DayButtons game={game} settings={settings} progress={progress} own={own} day={index} />
      </div>
    </li>
  );
}

/** F6: the days of a flighted event, with the way into each flight. */
export function Days({ tournament }: NoteProps) {
  const intl = useIntl();
  return (
    <ul className="play-days" aria-label={intl.formatMessage({ id: "days.title", defaultMessage: "Days" })}>
      {tournament.progress.days.map((_, index) => (
        <Day key={index} tournament={tournament} index={index} />
      ))}
    </ul>
  );
}
