import type { Currency } from "../money/amount";
import { useTypedAmount, type AmountRange } from "../money/useTypedAmount";
import { TextField, type FieldProps } from "./fields";

interface AmountFieldProps extends FieldProps, AmountRange {
  currency: Currency;
  /** In the currency's smallest unit; null while the text is not an amount in range. */
  value: number | null;
  onChange: (value: number | null) => void;
  autoFocus?: boolean;
}

export function AmountField({ currency, value, onChange, min, max, problem, ...field }: AmountFieldProps) {
  const typed = useTypedAmount(currency, value, onChange, { min, max });
  return (
    <TextField
      {...field}
      className="input figure"
      inputMode="decimal"
      value={typed.text}
      onChange={typed.type}
      problem={typed.problem ?? problem}
    />
  );
}
