import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { SelectField, TextField } from "../ui";
import type { Filters } from "./filters";

const periods = defineMessages({
  all: { id: "history.allTime", defaultMessage: "All time" },
  "1": { id: "history.today", defaultMessage: "Today" },
  "2": { id: "history.sinceYesterday", defaultMessage: "Since yesterday" },
  "7": { id: "history.week", defaultMessage: "Last 7 days" },
  "30": { id: "history.month", defaultMessage: "Last 30 days" },
  "365": { id: "history.year", defaultMessage: "Last 365 days" },
  dates: { id: "history.dates", defaultMessage: "Choose dates" },
});

/** On the player's own clock, so many days after a date. */
function midnight(date: Date, days: number): number | undefined {
  const time = new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
  return Number.isNaN(time) ? undefined : Math.max(0, time);
}

export function periodOf({ get }: Filters): { since?: number; until?: number } {
  if (get("days") !== "dates") return { since: get("days") ? midnight(new Date(), 1 - +get("days")) : undefined };
  return { since: midnight(new Date(`${get("from")}T12:00`), 0), until: midnight(new Date(`${get("to")}T12:00`), 1) };
}

export function PeriodFields({ filters: { get, set } }: { filters: Filters }) {
  const intl = useIntl();
  const order = ["all", "1", "2", "7", "30", "365", "dates"] as const;
  return (
    <>
      <SelectField
        name="days"
        label={<FormattedMessage id="history.period" defaultMessage="Period" />}
        options={order.map((id) => ({ value: id === "all" ? "" : id, label: intl.formatMessage(periods[id]) }))}
        value={get("days")}
        onChange={(days) => set({ days, from: "", to: "" })}
      />
      {get("days") === "dates" && (
        <>
          <TextField
            name="from"
            type="date"
            label={<FormattedMessage id="history.from" defaultMessage="First day" />}
            value={get("from")}
            onChange={(from) => set({ from })}
          />
          <TextField
            name="to"
            type="date"
            label={<FormattedMessage id="history.to" defaultMessage="Last day" />}
            min={get("from")}
            value={get("to")}
            onChange={(to) => set({ to })}
          />
        </>
      )}
    </>
  );
}
