import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import type { CaseRow } from "../generated/http";
import { useOnce } from "../staff/useOnce";
import { Dialog, Form, SubmitButton } from "../ui";
import { ReasonField } from "./ReasonField";

export const verdicts = defineMessages({
  dismissed: { id: "case.dismiss", defaultMessage: "Dismiss" },
  upheld: { id: "case.uphold", defaultMessage: "Uphold" },
  open: { id: "case.reopen", defaultMessage: "Reopen" },
});
const effects = defineMessages({
  dismissed: {
    id: "case.dismissHint",
    defaultMessage: "This closes the case with no fault found. A frozen account stays frozen until you clear it.",
  },
  upheld: {
    id: "case.upholdHint",
    defaultMessage: "This closes the case as proven. It punishes nobody: you choose any sanction yourself.",
  },
  open: { id: "case.reopenHint", defaultMessage: "Staff can then look at its hands again." },
});

interface DecisionDialogProps {
  case: number;
  status: CaseRow["status"];
  onClose: () => void;
}

export function DecisionDialog({ status, onClose, ...path }: DecisionDialogProps) {
  const intl = useIntl();
  const once = useOnce();
  const [reason, setReason] = useState("");
  async function decide() {
    await once((id) =>
      answer(api.POST("/api/cases/{case}/decisions", { params: { path }, body: { id, status, reason } })),
    );
    onClose();
  }
  const title = intl.formatMessage(verdicts[status]);
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={decide}>
        <p className="soft">{intl.formatMessage(effects[status])}</p>
        <ReasonField
          name="reason"
          label={<FormattedMessage id="adjust.reason" defaultMessage="Reason" />}
          value={reason}
          onChange={setReason}
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}
