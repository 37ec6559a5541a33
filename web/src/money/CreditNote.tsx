import { FormattedMessage } from "react-intl";
import type { Currency } from "./amount";
import { useFormatAmount } from "./Figure";

/** A5: what a wallet can pay. */
export function spendable(balance = 0, credit = 0): number {
  return Math.max(0, balance + credit);
}

/** Goes beside a balance. Nothing without a credit limit. */
export function CreditNote({
  balance = 0,
  credit,
  currency,
}: {
  balance?: number;
  credit?: number;
  currency: Currency;
}) {
  const format = useFormatAmount(currency);
  if (!credit) return null;
  return (
    <FormattedMessage
      id="credit.note"
      defaultMessage="With credit of {credit}, {left} can be spent."
      values={{ credit: format(credit), left: format(spendable(balance, credit)) }}
    />
  );
}
