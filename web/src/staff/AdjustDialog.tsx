import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import type { Adjustment, MemberRow } from "../generated/http";
import { requestId } from "../people/requestId";
import { useChips } from "../people/useChips";
import { Refusal } from "../refusals/refusal";
import { AmountField, Dialog, Form, SubmitButton, TextField, toast } from "../ui";
import { change, MOST_CHIPS } from "./desk";

interface AdjustDialogProps {
  member: MemberRow;
  direction: Adjustment["direction"];
  onClose: () => void;
}

export function AdjustDialog({ member, direction, onClose }: AdjustDialogProps) {
  const intl = useIntl();
  const chips = useChips();
  // One id for as long as the dialog is open, so that trying again after a lost reply cannot pay twice.
  const [id] = useState(requestId);
  const [amount, setAmount] = useState<number | null>(null);
  const [reason, setReason] = useState("");

  async function book() {
    if (amount === null) return;
    const request = { params: { path: { player: member.id } }, body: { id, direction, amount, reason } };
    try {
      await change(answer(api.POST("/api/members/{player}/adjustments", request)));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "repeated")) throw error;
      toast(intl.formatMessage({ id: "adjust.repeated", defaultMessage: "Your first try had gone through." }));
    }
    onClose();
  }
  const title = intl.formatMessage(
    { id: "adjust.title", defaultMessage: "{direction, select, credit {Credit} other {Debit}} {nickname}" },
    { direction, nickname: member.nickname },
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={book} currency={chips}>
        <AmountField
          name="amount"
          label={<FormattedMessage id="adjust.amount" defaultMessage="Amount" />}
          currency={chips}
          min={1}
          max={direction === "debit" ? Math.min(member.balance, MOST_CHIPS) : MOST_CHIPS}
          value={amount}
          onChange={setAmount}
          autoFocus
        />
        <TextField
          name="reason"
          label={<FormattedMessage id="adjust.reason" defaultMessage="Reason" />}
          description={<FormattedMessage id="adjust.reasonHint" defaultMessage="It appears on their statement." />}
          required
          value={reason}
          onChange={setReason}
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}
