import { defineMessages, useIntl } from "react-intl";
import { Checkbox } from "../../../ui";
import { useDraft } from "../draft";

const text = defineMessages({
  only: { id: "newTournament.seatsOnly", defaultMessage: "Entry by satellite only" },
  hint: {
    id: "newTournament.seatsOnlyHint",
    defaultMessage: "Nobody can buy in. Its satellites pay the buy-in for each seat; create them next.",
  },
  free: { id: "newTournament.seatsOnlyFree", defaultMessage: "It needs a buy-in, which is what a seat is worth." },
});

/** F8. It stands by the price, as it says who may pay that. */
export function SeatsOnly() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { seats_only, buy_in, twister } = draft;
  if (twister || (buy_in === 0 && !seats_only)) return null;
  return (
    <Checkbox
      name="seats_only"
      label={intl.formatMessage(text.only)}
      description={seats_only ? intl.formatMessage(buy_in === 0 ? text.free : text.hint) : undefined}
      value={seats_only}
      onChange={(on) => change({ seats_only: on })}
    />
  );
}
