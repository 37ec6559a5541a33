import type { ComponentProps } from "react";
import { AmountField } from "../ui";

const WHOLE = { decimals: 0 };

export function CountField(props: Omit<ComponentProps<typeof AmountField>, "currency">) {
  return <AmountField {...props} currency={WHOLE} />;
}
