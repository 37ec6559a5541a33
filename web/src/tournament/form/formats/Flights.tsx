import type { ReactNode } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Flights as Settings, LaterDay } from "../../../generated/socket";
import { TEMPLATES } from "../../../generated/templates";
import { Button, Checkbox, FieldGroup, IconButton, TextField } from "../../../ui";
import { formatNames, playDayName } from "../../names";
import { useDraft } from "../draft";
import { Choice, MOST_LEVELS, NumberField, Section, Unavailable } from "../fields";
import { MOST_AFTER_MINUTES } from "./fit";

const DAY_MINUTES = 1440;
const MOST_DAY_ONES = 26;
const MOST_LATER_DAYS = 9;
const LEVELS_A_DAY = 6;

const text = defineMessages({
  title: { id: "newTournament.flights", defaultMessage: "Flights" },
  oneDay: { id: "newTournament.oneDay", defaultMessage: "None: it is played in one day" },
  unscheduled: { id: "newTournament.flightsUnscheduled", defaultMessage: "Only with a set starting time." },
  on: { id: "newTournament.flighted", defaultMessage: "Play it over several days" },
  carry: { id: "newTournament.carry", defaultMessage: "Once a player has a stack for Day 2" },
  dayOnes: { id: "newTournament.dayOnes", defaultMessage: "Day 1s" },
  dayOneEnds: { id: "newTournament.dayOneEnds", defaultMessage: "Each Day 1 ends after level" },
  laterDays: { id: "newTournament.laterDays", defaultMessage: "Later days" },
  laterHint: { id: "newTournament.laterDaysHint", defaultMessage: "The last day plays to a winner." },
  early: { id: "newTournament.dayTooEarly", defaultMessage: "Choose a time after the day above." },
  late: { id: "newTournament.dayTooLate", defaultMessage: "Choose a time within a year of the first day." },
});

const carries: Record<Settings["carry"], MessageDescriptor> = defineMessages({
  regular: { id: "newTournament.carryRegular", defaultMessage: "They play no other Day 1" },
  "best-stack": { id: "newTournament.carryBest", defaultMessage: "They may try for a larger one" },
  "stack-builder": { id: "newTournament.carrySum", defaultMessage: "They may add more stacks to it" },
});

/** The days are reckoned on the room's wall clock, so they follow the first and take no notice of summer time. */
const minutesOf = (wall: string) => Date.parse(`${wall}Z`) / 60_000;
const wallAt = (minutes: number) =>
  Number.isNaN(minutes) ? "" : new Date(minutes * 60_000).toISOString().slice(0, 16);

interface DayProps {
  name: string;
  label: string;
  /** Minutes after the first day's start, of this day and the one before. */
  after: number;
  previous: number;
  onChange: (after: number) => void;
  onRemove?: () => void;
  children?: ReactNode;
}

function Day({ name, label, after, previous, onChange, onRemove, children }: DayProps) {
  const intl = useIntl();
  const first = minutesOf(useDraft().draft.wall);
  const problem = after > MOST_AFTER_MINUTES ? text.late : after > previous ? undefined : text.early;
  return (
    <div className="day-row">
      <TextField
        name={name}
        type="datetime-local"
        max="9999-12-31T23:59"
        label={label}
        problem={problem && intl.formatMessage(problem)}
        value={wallAt(first + after)}
        onChange={(wall) => onChange(minutesOf(wall) - first)}
      />
      {children}
      {onRemove && (
        <IconButton
          icon="close"
          label={intl.formatMessage({ id: "newTournament.removeDay", defaultMessage: "Remove {day}" }, { day: label })}
          onPress={onRemove}
        />
      )}
    </div>
  );
}

interface Editing {
  flights: Settings;
  set: (changed: Partial<Settings>) => void;
}

function DayOnes({ flights: { day_ones, later_days }, set }: Editing) {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const rows = day_ones.map(() => ({ number: 1 }));
  const label = (index: number) => playDayName(intl, rows, index);

  /** The later days make way for it. */
  function add() {
    const after = (day_ones.at(-1) ?? 0) + DAY_MINUTES;
    const delay = later_days.some((day) => day.after_minutes <= after) ? DAY_MINUTES : 0;
    set({
      day_ones: [...day_ones, after],
      later_days: later_days.map((day) => ({ ...day, after_minutes: day.after_minutes + delay })),
    });
  }

  return (
    <FieldGroup name="flights" label={intl.formatMessage(text.dayOnes)}>
      <div className="day-row">
        <TextField
          name="flights.day_ones.0"
          type="datetime-local"
          label={label(0)}
          value={draft.wall}
          onChange={(wall) => change({ wall })}
        />
      </div>
      {day_ones.slice(1).map((after, before) => (
        <Day
          key={before}
          name={`flights.day_ones.${before + 1}`}
          label={label(before + 1)}
          after={after}
          previous={day_ones[before] ?? 0}
          onChange={(to) => set({ day_ones: day_ones.with(before + 1, to) })}
          onRemove={() => set({ day_ones: day_ones.toSpliced(before + 1, 1) })}
        />
      ))}
      <Button size="compact" icon="plus" isDisabled={day_ones.length >= MOST_DAY_ONES} onPress={add}>
        <FormattedMessage id="newTournament.addDayOne" defaultMessage="Add a Day 1" />
      </Button>
    </FieldGroup>
  );
}

function LaterDays({ flights: { day_ones, later_days, last_level }, set }: Editing) {
  const intl = useIntl();

  /** Only the last day has no last level. */
  function setDays(days: LaterDay[]) {
    const levelOf = (index: number) =>
      days[index]?.last_level ?? (days[index - 1]?.last_level ?? last_level) + LEVELS_A_DAY;
    set({
      later_days: days.map((day, index) => ({ ...day, last_level: index + 1 < days.length ? levelOf(index) : null })),
    });
  }

  const next = { after_minutes: (later_days.at(-1)?.after_minutes ?? 0) + DAY_MINUTES, last_level: null };
  return (
    <FieldGroup
      name="flights.later_days"
      label={intl.formatMessage(text.laterDays)}
      description={intl.formatMessage(text.laterHint)}
    >
      {later_days.map((day, index) => (
        <Day
          key={index}
          name={`flights.later_days.${index}`}
          label={playDayName(intl, [{ number: index + 2 }], 0)}
          after={day.after_minutes}
          previous={later_days[index - 1]?.after_minutes ?? day_ones.at(-1) ?? 0}
          onChange={(after_minutes) => setDays(later_days.with(index, { ...day, after_minutes }))}
          onRemove={later_days.length > 1 ? () => setDays(later_days.toSpliced(index, 1)) : undefined}
        >
          {day.last_level !== null && (
            <NumberField
              name={`flights.later_days.${index}.last_level`}
              label={<FormattedMessage id="newTournament.lastLevel" defaultMessage="Last level" />}
              min={1}
              max={MOST_LEVELS}
              value={day.last_level}
              onChange={(level) => setDays(later_days.with(index, { ...day, last_level: level }))}
            />
          )}
        </Day>
      ))}
      <Button
        size="compact"
        icon="plus"
        isDisabled={later_days.length >= MOST_LATER_DAYS}
        onPress={() => setDays([...later_days, next])}
      >
        <FormattedMessage id="newTournament.addLaterDay" defaultMessage="Add a later day" />
      </Button>
    </FieldGroup>
  );
}

export function Flights() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { flights } = draft;
  if (draft.start !== "scheduled") return <Unavailable title={text.title} why={text.unscheduled} />;
  const set = (changed: Partial<Settings>) => change({ flights: flights && { ...flights, ...changed } });
  const days =
    flights &&
    intl.formatMessage(
      {
        id: "newTournament.flightsGist",
        defaultMessage: "{count, plural, one {One flight} other {# flights}} · ends on Day {last}",
      },
      { count: flights.day_ones.length, last: flights.later_days.length + 1 },
    );
  return (
    <Section
      title={text.title}
      gist={flights ? [flights.carry !== "regular" && formatNames[flights.carry], days] : [text.oneDay]}
    >
      <Checkbox
        name="flighted"
        label={intl.formatMessage(text.on)}
        value={flights !== null}
        onChange={(on) => change({ flights: on ? TEMPLATES.flighted.flights : null })}
      />
      {flights && (
        <>
          <DayOnes flights={flights} set={set} />
          <NumberField
            name="flights.last_level"
            label={intl.formatMessage(text.dayOneEnds)}
            min={1}
            max={MOST_LEVELS}
            value={flights.last_level}
            onChange={(last_level) => set({ last_level })}
          />
          <Choice
            name="flights.carry"
            label={text.carry}
            names={carries}
            value={flights.carry}
            onChange={(carry) => set({ carry })}
          />
          <LaterDays flights={flights} set={set} />
        </>
      )}
    </Section>
  );
}
