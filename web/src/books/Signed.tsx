import { useIntl } from "react-intl";
import { useCurrency } from "../api/session";
import { formatAmount, type Currency } from "../money/amount";

export function signed(amount: number, currency: Currency, locale: string): string {
  return (amount > 0 ? "+" : amount < 0 ? "−" : "") + formatAmount(Math.abs(amount), currency, locale);
}

/** A gain or a loss. */
export function Signed({ value, code }: { value: number; code: string }) {
  const text = signed(value, useCurrency(code), useIntl().locale);
  return <span className={value > 0 ? "figure gain" : "figure"}>{text}</span>;
}
