import { BountyNote } from "./BountyNote";
import { FlightsNote } from "./FlightsNote";
import { LiveNote } from "./LiveNote";
import { MultiEntryNote } from "./MultiEntryNote";
import type { NoteProps } from "./Note";
import { FeedersNote, SatelliteNote } from "./SatelliteNote";
import { TwisterNote } from "./TwisterNote";

/** T1: all that the formats add. It takes no room in a plain tournament. */
export function FormatNotes({ tournament, className = "" }: NoteProps & { className?: string }) {
  return (
    <div className={`format-notes ${className}`}>
      <LiveNote tournament={tournament} />
      <TwisterNote tournament={tournament} />
      <SatelliteNote tournament={tournament} />
      <FeedersNote tournament={tournament} />
      <FlightsNote tournament={tournament} />
      <BountyNote tournament={tournament} />
      <MultiEntryNote tournament={tournament} />
    </div>
  );
}
