import { FormattedMessage } from "react-intl";
import { formatNames } from "../names";
import { Note, type NoteProps } from "./Note";

/** F4. */
export function MultiEntryNote({ tournament: { settings } }: NoteProps) {
  if (settings.entries_at_once === 1) return null;
  return (
    <Note title={<FormattedMessage {...formatNames.multiEntry} />}>
      <FormattedMessage
        tagName="p"
        id="multiEntryNote.text"
        defaultMessage="You may play up to {most} entries at once, never at the same table. When you have more entries than there are tables, two merge: their chips add up, and the one that goes takes the next place and its prize."
        values={{ most: settings.entries_at_once }}
      />
    </Note>
  );
}
