import { FormattedMessage } from "react-intl";
import { Checkbox } from "../../../ui";
import { useDraft } from "../draft";
import { mayBeLive } from "./fit";

/** L13. */
export function Live() {
  const { draft, change } = useDraft();
  const possible = mayBeLive(draft);
  return (
    <Checkbox
      name="live"
      label={<FormattedMessage id="newTournament.live" defaultMessage="Live, with real cards and chips" />}
      description={
        (draft.live || !possible) && (
          <FormattedMessage
            id="newTournament.liveHint"
            defaultMessage="{possible, select, true {Staff run it from a desk, and start it when the room is ready.} other {Only for a freezeout, re-entry or rebuy tournament.}}"
            values={{ possible: String(possible) }}
          />
        )
      }
      disabled={!possible}
      value={draft.live}
      onChange={(live) => change({ live })}
    />
  );
}
