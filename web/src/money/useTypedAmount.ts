import { useState } from "react";
import { defineMessages, useIntl, type MessageDescriptor } from "react-intl";
import { formatAmount, parseAmount, type AmountProblem, type Currency } from "./amount";

export interface AmountRange {
  min?: number;
  max?: number;
}

const problems: Record<AmountProblem | "below-min" | "above-max", MessageDescriptor> = defineMessages({
  empty: { id: "amount.empty", defaultMessage: "Enter an amount." },
  "not-a-number": { id: "amount.notANumber", defaultMessage: "Enter a number, such as 25." },
  negative: { id: "amount.negative", defaultMessage: "Enter an amount without a minus sign." },
  ambiguous: {
    id: "amount.ambiguous",
    defaultMessage: "That could be thousands or decimals. Leave out the thousands mark, or use steps of {step}.",
  },
  "too-fine": { id: "amount.tooFine", defaultMessage: "Amounts go in steps of {step}." },
  "too-large": { id: "amount.tooLarge", defaultMessage: "That amount is too large." },
  "below-min": { id: "amount.belowMin", defaultMessage: "Enter at least {min}." },
  "above-max": { id: "amount.aboveMax", defaultMessage: "Enter at most {max}." },
});

/** Keeps what a person typed beside the amount that it means. The text gives way when the amount is set from outside. */
export function useTypedAmount(
  currency: Currency,
  value: number | null,
  onChange: (value: number | null) => void,
  { min = 0, max = Number.MAX_SAFE_INTEGER }: AmountRange,
) {
  const intl = useIntl();
  const [typed, setTyped] = useState({ text: "", value: null as number | null });
  const format = (amount: number) => formatAmount(amount, currency, intl.locale);

  function read(text: string) {
    const amount = parseAmount(text, currency, intl.locale);
    if (typeof amount !== "number") return amount;
    if (amount < min) return "below-min";
    return amount > max ? "above-max" : amount;
  }

  function type(text: string) {
    const amount = read(text);
    const meant = typeof amount === "number" ? amount : null;
    setTyped({ text, value: meant });
    onChange(meant);
  }

  const outside = value === null ? "" : format(value);
  const text = typed.value === value ? typed.text : outside;
  const reading = read(text);
  const problem =
    typeof reading === "number"
      ? undefined
      : intl.formatMessage(problems[reading], { step: format(1), min: format(min), max: format(max) });
  return { text, type, problem };
}
