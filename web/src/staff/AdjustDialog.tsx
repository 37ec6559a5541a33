import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency } from "../api/session";
import type { Adjustment } from "../generated/http";
import { CurrencyField } from "../money/currencies";
import { AmountField, Dialog, Form, SubmitButton, TextField } from "../ui";
import { MOST_AMOUNT } from "../money/amount";
import { useOnce } from "./useOnce";

interface AdjustDialogProps {
  /** Whose account it is. */
  holder: string;
  balances: Record<string, number>;
  direction: Adjustment["direction"];
  firstCurrency?: string;
  firstAmount?: number;
  send: (body: Adjustment) => Promise<unknown>;
  onClose: () => void;
}

export function AdjustDialog({
  holder,
  balances,
  direction,
  firstCurrency = "chips",
  firstAmount,
  send,
  onClose,
}: AdjustDialogProps) {
  const intl = useIntl();
  const once = useOnce();
  const [code, setCode] = useState(firstCurrency);
  const currency = useCurrency(code);
  const [amount, setAmount] = useState(firstAmount ?? null);
  const [reason, setReason] = useState("");

  async function book() {
    if (amount === null) return;
    await once((id) => send({ id, direction, amount, reason, currency: code }));
    onClose();
  }
  function choose(other: string) {
    setCode(other);
    setAmount(null);
  }
  const title = intl.formatMessage(
    { id: "adjust.title", defaultMessage: "{direction, select, credit {Credit} other {Debit}} {holder}" },
    { direction, holder },
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={book} currency={currency}>
        <CurrencyField value={code} onChange={choose} />
        <AmountField
          key={code}
          name="amount"
          label={<FormattedMessage id="adjust.amount" defaultMessage="Amount" />}
          currency={currency}
          min={1}
          max={direction === "debit" ? Math.min(balances[code] ?? 0, MOST_AMOUNT) : MOST_AMOUNT}
          value={amount}
          onChange={setAmount}
          autoFocus={code === firstCurrency}
        />
        <TextField
          name="reason"
          label={<FormattedMessage id="adjust.reason" defaultMessage="Reason" />}
          description={<FormattedMessage id="adjust.reasonHint" defaultMessage="It appears on the statement." />}
          required
          value={reason}
          onChange={setReason}
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}
