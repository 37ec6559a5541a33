import { FormattedMessage, useIntl } from "react-intl";
import type { OwnEntry } from "../../generated/socket";
import { Banner } from "../../ui";
import { placeName } from "../names";

/** Where a player who is not out stands in a live tournament. */
export function LiveEntry({ entry: { status, table_number, seat, queue } }: { entry: OwnEntry }) {
  return (
    <Banner tone="good">
      <FormattedMessage
        id="entry.live"
        defaultMessage="{status, select, playing {You are at <b>table {table}, seat {seat}</b>.} waiting {You are the {place} alternate. Your seat will show here.} other {You are registered. Your seat will show here after the draw.}}"
        values={{
          status,
          table: table_number,
          seat: (seat ?? 0) + 1,
          place: placeName(useIntl(), queue ?? 1),
          b: (words) => <strong>{words}</strong>,
        }}
      />
    </Banner>
  );
}
