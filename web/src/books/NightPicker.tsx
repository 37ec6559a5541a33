import { useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useSession } from "../api/session";
import type { GameNight } from "../generated/http";
import { Button } from "../ui";
import { CALENDAR_DAY, daysLater, type Period } from "./period";
import { Ends, useToday } from "./PeriodField";

interface NightPickerProps {
  nights: GameNight[];
  children: (period: Period, title: string) => ReactNode;
}

/** Starts on the latest night. */
export function NightPicker({ nights, children }: NightPickerProps) {
  const intl = useIntl();
  const today = useToday();
  const zone = useSession().time_zone.replaceAll("_", " ");
  const [chosen, setChosen] = useState<Period & { date?: string }>();
  const lastWeek = { since: `${daysLater(today, -6)}T12:00`, until: `${daysLater(today, 1)}T12:00` };
  const shown: Period & { date?: string } = chosen ?? nights[0] ?? lastWeek;
  const { date, ...period } = shown;
  const day = (text = "") => (text ? intl.formatDate(Date.parse(text.slice(0, 10)), CALENDAR_DAY) : "");
  return (
    <>
      <div className="stack night-picker">
        <div role="group" aria-label={intl.formatMessage({ id: "nights.label", defaultMessage: "Game night" })}>
          <Button aria-pressed={!date} onPress={() => setChosen(period)}>
            <FormattedMessage id="nights.other" defaultMessage="Any period" />
          </Button>
          {nights.map((night) => (
            <Button key={night.date} aria-pressed={night.date === date} onPress={() => setChosen(night)}>
              {day(night.date)}
            </Button>
          ))}
        </div>
        {!date && <Ends type="datetime-local" value={period} onChange={setChosen} />}
        <p className="soft small">
          <FormattedMessage
            id="nights.clock"
            defaultMessage="{night, select, true {A night runs from noon to noon, {zone} time.} other {By {zone} time.}}"
            values={{ night: String(Boolean(date)), zone }}
          />
        </p>
      </div>
      {children(period, date ? day(date) : `${day(period.since)} – ${day(period.until)}`)}
    </>
  );
}
