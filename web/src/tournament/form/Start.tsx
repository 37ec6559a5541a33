import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { Button, Checkbox, FieldGroup, TextField } from "../../ui";
import { useNow } from "../clock";
import { clocksDiffer, dayName, nextWallTime, timeName, timeOf, wallTime, weekdayOf, WEEKDAYS } from "../times";
import { useDraft } from "./draft";
import { MOST_PLAYERS, NumberSetting, Switch } from "./fields";

const EVENING = "20:00";
const SOON_MS = 15 * 60_000;
const ROUND_MS = 5 * 60_000;

const text = defineMessages({
  soon: { id: "newTournament.soon", defaultMessage: "Soon" },
  tonight: { id: "newTournament.tonight", defaultMessage: "Tonight" },
  tomorrow: { id: "newTournament.tomorrow", defaultMessage: "Tomorrow" },
  full: { id: "newTournament.startsWith", defaultMessage: "Starts with this many players" },
  reopens: { id: "newTournament.reopens", defaultMessage: "Open another each time that it fills" },
  twister: {
    id: "newTournament.twisterIs",
    defaultMessage:
      "No-limit Hold’em that starts with three players. The house keeps the buy-ins and pays the prize, so there is no fee, and no other format can be added.",
  },
  past: { id: "newTournament.past", defaultMessage: "Choose a day and time that are still to come." },
  noDays: { id: "newTournament.noDays", defaultMessage: "Choose at least one day." },
});

export function nextFriday(now: number, zone: string): string {
  return nextWallTime(now + SOON_MS, zone, { days: ["fri"], time: EVENING });
}

function QuickPicks({ now, onPick }: { now: number; onPick: (wall: string) => void }) {
  const intl = useIntl();
  const { wall: chosen, time_zone: zone } = useDraft().draft;
  const present = wallTime(now, zone);
  const tonight = `${present.slice(0, 10)}T${EVENING}`;
  const tomorrow = wallTime(Date.parse(`${tonight}Z`) + 86_400_000, "UTC");
  const picks = new Map([
    [wallTime(Math.ceil((now + SOON_MS) / ROUND_MS) * ROUND_MS, zone), intl.formatMessage(text.soon)],
    [tonight, intl.formatMessage(text.tonight)],
    [tomorrow, intl.formatMessage(text.tomorrow)],
    [nextFriday(now, zone), dayName(intl, "fri", "long")],
  ]);
  return (
    <div className="picks">
      {[...picks]
        .filter(([wall]) => wall > present)
        .map(([wall, name]) => (
          <Button key={name} size="compact" aria-pressed={wall === chosen} onPress={() => onPick(wall)}>
            {name}
          </Button>
        ))}
    </div>
  );
}

function Repeats() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { days } = draft;
  return (
    <>
      <Checkbox
        name="repeat"
        label={<FormattedMessage id="newTournament.repeat" defaultMessage="Repeat every week" />}
        value={days !== null}
        onChange={(on) => change({ days: on ? [weekdayOf(draft.wall) ?? "fri"] : null })}
      />
      {days && (
        <FieldGroup
          name="repeat.days"
          label={<FormattedMessage id="newTournament.days" defaultMessage="On these days, at the same time" />}
          problem={days.length === 0 ? intl.formatMessage(text.noDays) : undefined}
        >
          <div className="picks">
            {WEEKDAYS.map((day) => (
              <Button
                key={day}
                size="compact"
                aria-pressed={days.includes(day)}
                onPress={() => change({ days: WEEKDAYS.filter((other) => days.includes(other) !== (other === day)) })}
              >
                {dayName(intl, day, "short")}
              </Button>
            ))}
          </div>
        </FieldGroup>
      )}
    </>
  );
}

function Schedule() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { wall, days, time_zone: zone } = draft;
  const now = useNow(10_000);
  const time = timeOf(wall, zone);

  /** A weekly repeat follows the start to its new day. */
  function move(to: string) {
    const day = weekdayOf(to);
    change({ wall: to, days: day && days?.length === 1 ? [day] : days });
  }

  const note =
    time !== null &&
    intl.formatMessage(
      {
        id: "newTournament.zone",
        defaultMessage:
          "{differs, select, true {On the room’s clock ({zone}). That is {yours} for you.} other {{yours}}}",
      },
      { differs: String(clocksDiffer(time, zone)), zone: zone.replaceAll("_", " "), yours: timeName(intl, time, zone) },
    );
  return (
    <div className="schedule">
      <TextField
        name="starts_at"
        type="datetime-local"
        label={<FormattedMessage id="newTournament.starts" defaultMessage="Starts" />}
        description={note}
        problem={time === null || time <= now ? intl.formatMessage(text.past) : undefined}
        value={wall}
        onChange={move}
      />
      <QuickPicks now={now} onPick={move} />
      <Repeats />
    </div>
  );
}

export function Start() {
  const intl = useIntl();
  const { start, twister } = useDraft().draft;
  if (start === "scheduled") return <Schedule />;
  return (
    <div className="schedule">
      {twister ? (
        <p className="soft small">{intl.formatMessage(text.twister)}</p>
      ) : (
        <NumberSetting name="max_players" label={text.full} min={2} max={MOST_PLAYERS} />
      )}
      <Switch name="reopens" label={text.reopens} />
    </div>
  );
}
