import { defineMessages, FormattedMessage } from "react-intl";
import { useMe } from "../../api/session";
import { addRefusals } from "../../refusals/useRefusalText";
import { LinkButton } from "../../ui";
import { formatNames } from "../names";
import { deskPath } from "../paths";
import { Note, type NoteProps } from "./Note";

addRefusals(
  defineMessages({
    "ask-the-desk": { id: "refusal.askTheDesk", defaultMessage: "Ask the staff at the tournament desk." },
    "count-needed": {
      id: "refusal.countNeeded",
      defaultMessage: "Count every stack first, under “Count and deal” at the desk.",
    },
    "stack-needed": {
      id: "refusal.stackNeeded",
      defaultMessage: "Their chips leave play, so count them first, under “Count and deal” at the desk.",
    },
  }),
);

/** L13. */
export function LiveNote({ tournament: { game, settings } }: NoteProps) {
  const directs = useMe().permissions.includes("run-tables");
  if (!settings.live) return null;
  return (
    <Note title={<FormattedMessage {...formatNames.live} />}>
      <FormattedMessage
        tagName="p"
        id="liveNote.text"
        defaultMessage="It is played in the room, with real cards and chips, and starts when staff say so. Your table and seat show here. Ask at the desk for a rebuy, an add-on or a deal. Stacks on this page change only when chips are bought or counted."
      />
      {directs && (
        <LinkButton href={deskPath(game)} variant="primary" size="large">
          <FormattedMessage id="liveNote.desk" defaultMessage="Open the desk" />
        </LinkButton>
      )}
    </Note>
  );
}
