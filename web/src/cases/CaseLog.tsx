import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import { answer, api } from "../api/client";
import type { CaseEntry, CaseFile } from "../generated/http";
import { requestId } from "../people/requestId";
import { Stamp } from "../people/Statement";
import { change } from "../staff/desk";
import { Button, Form, SubmitButton } from "../ui";
import { groundNames, type Ground } from "./grounds";
import { ReasonField } from "./ReasonField";

const events: Record<CaseEntry["event"], MessageDescriptor> = defineMessages({
  detected: { id: "caseLog.detected", defaultMessage: "Found in finished hands: {text}" },
  opened: { id: "caseLog.opened", defaultMessage: "Raised by staff" },
  report: { id: "caseLog.report", defaultMessage: "Reported by a player" },
  note: { id: "caseLog.note", defaultMessage: "Note: {text}" },
  "hand-added": { id: "caseLog.handAdded", defaultMessage: "Added {text}" },
  look: { id: "caseLog.look", defaultMessage: "Looked at the cards of {text}" },
  "look-told": { id: "caseLog.lookTold", defaultMessage: "Looked at the cards of {text}, with its players told" },
  dismissed: { id: "caseLog.dismissed", defaultMessage: "Dismissed: {text}" },
  upheld: { id: "caseLog.upheld", defaultMessage: "Upheld: {text}" },
  reopened: { id: "caseLog.reopened", defaultMessage: "Reopened: {text}" },
});
const PAGE = 10;

export function CaseLog({ file }: { file: CaseFile }) {
  const intl = useIntl();
  const [note, setNote] = useState(() => ({ id: requestId(), text: "" }));
  const [shown, setShown] = useState(PAGE);
  async function add() {
    await change(answer(api.POST("/api/cases/{case}/notes", { params: { path: { case: file.case.id } }, body: note })));
    setNote({ id: requestId(), text: "" });
  }
  const textOf = ({ event, text }: CaseEntry) =>
    event === "detected" ? intl.formatMessage(groundNames[text as Ground]) : <bdi>{text}</bdi>;
  return (
    <>
      <Form onSubmit={add}>
        <ReasonField
          name="text"
          label={<FormattedMessage id="caseLog.newNote" defaultMessage="Note for staff" />}
          value={note.text}
          onChange={(text) => setNote({ ...note, text })}
        />
        <SubmitButton variant="plain" size="regular">
          <FormattedMessage id="caseLog.addNote" defaultMessage="Add note" />
        </SubmitButton>
      </Form>
      <ul className="rows">
        {file.log.slice(0, shown).map((entry) => (
          <li key={entry.id}>
            <p>
              <FormattedMessage {...events[entry.event]} values={{ text: textOf(entry) }} />
            </p>
            <Stamp at={entry.at} author={entry.author} />
          </li>
        ))}
      </ul>
      {file.log.length > shown && (
        <Button variant="quiet" onPress={() => setShown(shown + 3 * PAGE)}>
          <FormattedMessage id="caseLog.older" defaultMessage="Show older" />
        </Button>
      )}
    </>
  );
}
