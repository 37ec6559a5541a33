import { defineMessages, useIntl } from "react-intl";
import { SelectField } from "../../ui";
import { termNames } from "../terms";
import { useDraft } from "./draft";
import { MOST_MINUTES, NumberField, Section, useTerms } from "./fields";

const text = defineMessages({
  rhythm: { id: "newTournament.breakRhythm", defaultMessage: "Take a break" },
  none: { id: "newTournament.noBreaks", defaultMessage: "Never" },
  hourly: { id: "newTournament.hourly", defaultMessage: "At the same time each hour" },
  playing: { id: "newTournament.afterPlay", defaultMessage: "After so much play" },
  at: { id: "newTournament.breakAt", defaultMessage: "Minutes past the hour" },
  every: { id: "newTournament.breakEvery", defaultMessage: "Minutes of play" },
  length: { id: "newTournament.breakLength", defaultMessage: "Minutes of break" },
});

const USUAL = {
  none: null,
  hourly: { minutes: 5, every_minutes: null, at_minute: 55 },
  playing: { minutes: 5, every_minutes: 60, at_minute: null },
};

export function Breaks() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { breaks } = draft;
  const rhythm = !breaks ? "none" : breaks.at_minute === null ? "playing" : "hourly";
  const hourly = rhythm === "hourly";
  const when = hourly ? "at_minute" : "every_minutes";
  return (
    <Section title={termNames.breaks} gist={[useTerms()("breaks")]}>
      <SelectField
        name="breaks"
        label={intl.formatMessage(text.rhythm)}
        options={(["none", "hourly", "playing"] as const).map((value) => ({
          value,
          label: intl.formatMessage(text[value]),
        }))}
        value={rhythm}
        onChange={(chosen) => change({ breaks: USUAL[chosen] })}
      />
      {breaks && (
        <div className="columns">
          <NumberField
            name={`breaks.${when}`}
            label={intl.formatMessage(hourly ? text.at : text.every)}
            min={hourly ? 0 : 1}
            max={hourly ? 59 : MOST_MINUTES}
            value={breaks[when] ?? NaN}
            onChange={(minute) => change({ breaks: { ...breaks, [when]: minute } })}
          />
          <NumberField
            name="breaks.minutes"
            label={intl.formatMessage(text.length)}
            min={1}
            max={hourly ? 59 : 120}
            value={breaks.minutes}
            onChange={(minutes) => change({ breaks: { ...breaks, minutes } })}
          />
        </div>
      )}
    </Section>
  );
}
