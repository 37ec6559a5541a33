import { useState } from "react";
import { defineMessages, useIntl } from "react-intl";
import { useSession } from "../api/session";
import { SelectField, TextField } from "../ui";
import { periodOf, PRESETS, todayIn, type Period, type Preset } from "./period";
import "./books.css";
import "./refusals";

const names = defineMessages({
  all: { id: "period.all", defaultMessage: "All time" },
  today: { id: "period.today", defaultMessage: "Today" },
  week: { id: "period.week", defaultMessage: "Last 7 days" },
  month: { id: "period.month", defaultMessage: "This month" },
  "last-month": { id: "period.lastMonth", defaultMessage: "Last month" },
  year: { id: "period.year", defaultMessage: "This year" },
  other: { id: "period.other", defaultMessage: "Choose dates" },
});

export function useToday(): string {
  return todayIn(useSession().time_zone);
}

interface Props {
  value: Period;
  onChange: (period: Period) => void;
}

/** `first` names the period that it starts with. All time is on offer only if it starts so. */
export function PeriodField({ first, value, onChange }: Props & { first: Preset | "all" }) {
  const intl = useIntl();
  const today = useToday();
  const [choice, setChoice] = useState<keyof typeof names>(first);
  const choices = [...(first === "all" ? [first] : []), ...PRESETS, "other" as const];
  function choose(chosen: typeof choice) {
    setChoice(chosen);
    if (chosen === "other") onChange({ ...periodOf("month", today), ...value });
    else onChange(chosen === "all" ? {} : periodOf(chosen, today));
  }
  return (
    <>
      <SelectField
        name="period"
        label={intl.formatMessage({ id: "period.label", defaultMessage: "Period" })}
        options={choices.map((one) => ({ value: one, label: intl.formatMessage(names[one]) }))}
        value={choice}
        onChange={choose}
      />
      {choice === "other" && <Ends type="date" value={value} onChange={onChange} />}
    </>
  );
}

export function Ends({ type, value, onChange }: Props & { type: "date" | "datetime-local" }) {
  const intl = useIntl();
  return (
    <div className={`period-ends ${type}`}>
      <TextField
        name="since"
        type={type}
        label={intl.formatMessage({ id: "period.since", defaultMessage: "From" })}
        value={value.since ?? ""}
        onChange={(since) => onChange({ ...value, since })}
      />
      <TextField
        name="until"
        type={type}
        label={intl.formatMessage({ id: "period.until", defaultMessage: "To" })}
        value={value.until ?? ""}
        onChange={(until) => onChange({ ...value, until })}
      />
    </div>
  );
}
