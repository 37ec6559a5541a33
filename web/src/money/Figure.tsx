import { useIntl } from "react-intl";
import { formatAmount, type Currency } from "./amount";

export function useFormatAmount(currency: Currency): (amount: number) => string {
  const { locale } = useIntl();
  return (amount) => formatAmount(amount, currency, locale);
}

export function Figure({ value, currency }: { value: number; currency: Currency }) {
  return <span className="figure">{useFormatAmount(currency)(value)}</span>;
}
