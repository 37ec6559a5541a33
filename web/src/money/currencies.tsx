import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency, useSession } from "../api/session";
import type { Currency } from "../generated/http";
import { SelectField } from "../ui";
import { useFormatAmount } from "./Figure";

/** The room's own currency first, then those that the host has added. Practice chips are left out. */
export function useCashierCurrencies(): Currency[] {
  return useSession().currencies.filter(({ free }) => !free);
}

/** "Chips", or "Euro" for EUR. */
export function useCurrencyName(): (code: string) => string {
  const intl = useIntl();
  return (code) =>
    code === "chips"
      ? intl.formatMessage({ id: "money.chips", defaultMessage: "Chips" })
      : (intl.formatDisplayName(code, { type: "currency" }) ?? code);
}

/** An amount with its currency's code: "2.50 EUR", "40 chips". */
export function Money({ value, code }: { value: number; code: string }) {
  const amount = useFormatAmount(useCurrency(code))(value);
  return (
    <span className="figure">
      <FormattedMessage
        id="money.amount"
        defaultMessage="{amount} {code, select, chips {{one, select, true {chip} other {chips}}} other {{code}}}"
        values={{ amount, code, one: String(amount === "1") }}
      />
    </span>
  );
}

/** Shows nothing in a room with one currency. */
export function CurrencyField({ value, onChange }: { value: string; onChange: (code: string) => void }) {
  const name = useCurrencyName();
  const options = useCashierCurrencies().map(({ code }) => ({ value: code, label: name(code) }));
  if (options.length < 2) return null;
  return (
    <SelectField
      name="currency"
      label={<FormattedMessage id="money.currency" defaultMessage="Currency" />}
      options={options}
      value={value}
      onChange={onChange}
    />
  );
}
