import { FormattedMessage } from "react-intl";
import { formatNames } from "../names";
import { Note, type NoteProps } from "./Note";

/** F6 and F7. */
export function FlightsNote({ tournament: { settings } }: NoteProps) {
  const { flights, bounty } = settings;
  if (!flights) return null;
  return (
    <Note title={<FormattedMessage {...formatNames[flights.carry]} />}>
      <FormattedMessage
        tagName="p"
        id="flightsNote.text"
        defaultMessage="Each Day 1 is played to the end of level {level}, with no prizes. Survive one and you take your chips{bounty, select, true { and your bounty} other {}} into Day 2, where all play for one pool. {carry, select, regular {Once you have qualified, the other flights are closed to you.} beststack {You may qualify again, and only your largest stack goes on.} other {You may qualify again, and your stacks add up.}}"
        values={{
          level: flights.last_level,
          carry: flights.carry.replace("-", ""),
          bounty: String(bounty !== null && bounty.kind !== "mystery"),
        }}
      />
    </Note>
  );
}
