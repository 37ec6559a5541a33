import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency } from "../api/session";
import { MOST_AMOUNT, type Currency } from "../money/amount";
import { CountField } from "../staff/CountField";
import { AmountField } from "../ui";

/** Hours are typed as an amount is, in hundredths. */
const HOURS: Currency = { decimals: 2 };

type Change = (most: number | null) => void;

export function LossField({ code, value, onChange }: { code: string; value: number | null; onChange: Change }) {
  return (
    <AmountField
      name="most"
      label={<FormattedMessage id="limit.most" defaultMessage="The most that you can lose" />}
      description={
        value === 0 && (
          <FormattedMessage id="limit.zero" defaultMessage="With 0 you can stake nothing from this wallet." />
        )
      }
      currency={useCurrency(code)}
      max={MOST_AMOUNT}
      value={value}
      onChange={onChange}
      autoFocus
    />
  );
}

/** In minutes. Someone who types 0 for "no limit" must not lock themselves out for a day. */
export function TimeFields({ first, onChange }: { first: number; onChange: Change }) {
  const intl = useIntl();
  const [hours, setHours] = useState(first ? Math.floor(first / 60) * 100 : null);
  const [minutes, setMinutes] = useState<number | null>(first % 60);
  function change(newHours: number | null, newMinutes: number | null) {
    setHours(newHours);
    setMinutes(newMinutes);
    onChange(newHours === null || newMinutes === null ? null : Math.round((newHours * 60) / 100) + newMinutes);
  }
  const none = intl.formatMessage({
    id: "limit.noTime",
    defaultMessage: "Enter a time. For no play at all, take a break.",
  });
  return (
    <div className="columns">
      <AmountField
        name="most"
        label={<FormattedMessage id="limit.hours" defaultMessage="Hours" />}
        currency={HOURS}
        max={MOST_AMOUNT}
        value={hours}
        onChange={(typed) => change(typed, minutes)}
        problem={hours === 0 && minutes === 0 ? none : undefined}
        autoFocus
      />
      <CountField
        name="minutes"
        label={<FormattedMessage id="limit.minutes" defaultMessage="Minutes" />}
        max={MOST_AMOUNT}
        value={minutes}
        onChange={(typed) => change(hours, typed)}
      />
    </div>
  );
}
