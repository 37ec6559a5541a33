import { FormattedMessage } from "react-intl";
import { useMe } from "../../api/session";
import { LinkButton } from "../../ui";
import { formatNames } from "../names";
import { deskPath } from "../paths";
import { Note, type NoteProps } from "./Note";
import "./refusals";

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
