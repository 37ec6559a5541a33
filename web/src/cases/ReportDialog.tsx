import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { requestId } from "../people/requestId";
import { Dialog, Form, SelectField, SubmitButton, toast } from "../ui";
import { ReasonField } from "./ReasonField";
import type { Company } from "./ReportButton";

export default function ReportDialog({ seats, hand, children, onClose }: Company & { onClose: () => void }) {
  const intl = useIntl();
  const [id] = useState(requestId);
  const [player, setPlayer] = useState(seats.length === 1 ? (seats[0]?.player ?? "") : "");
  const [reason, setReason] = useState("");
  async function send() {
    const { heard } = await answer(api.POST("/api/reports", { body: { id, player, reason, hand: hand ?? null } }));
    toast(
      heard
        ? intl.formatMessage({ id: "report.sent", defaultMessage: "Thank you. Staff have your report." })
        : intl.formatMessage({
            id: "report.unheard",
            defaultMessage: "Your report is kept, but nobody can read it until the room has other floor staff.",
          }),
    );
    onClose();
  }
  const choose = intl.formatMessage({ id: "report.choose", defaultMessage: "Choose a player" });
  return (
    <Dialog title={<FormattedMessage id="report.title" defaultMessage="Report a player" />} onClose={onClose}>
      {children}
      <Form onSubmit={send}>
        <SelectField
          name="player"
          label={<FormattedMessage id="report.player" defaultMessage="Player" />}
          options={[{ value: "", label: choose }, ...seats.map((it) => ({ value: it.player, label: it.nickname }))]}
          problem={player ? undefined : choose}
          value={player}
          onChange={setPlayer}
        />
        <ReasonField
          name="reason"
          label={<FormattedMessage id="report.reason" defaultMessage="What happened?" />}
          description={
            <FormattedMessage
              id="report.hint"
              defaultMessage="Staff get this with {one, select, true {the hand} other {your last five hands together}}. The player is not told."
              values={{ one: String(hand !== undefined) }}
            />
          }
          value={reason}
          onChange={setReason}
        />
        <SubmitButton>
          <FormattedMessage id="report.send" defaultMessage="Send report" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
