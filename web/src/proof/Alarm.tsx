import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { IconButton } from "../ui";
import { faults } from "./faults";
import type { Unit, Verdict } from "./verdict";

/** The warning on the felt. */
export function Alarm({ verdict, unit = "hand" }: { verdict: Verdict; unit?: Unit }) {
  const intl = useIntl();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || !verdict.fault) return null;
  return (
    <div className="deal-alarm" role="alert">
      <p>
        <strong>
          <FormattedMessage
            id="proof.alarm"
            defaultMessage="{unit, select, round {Round} other {Hand}} {hand} failed its check."
            values={{ unit, hand: verdict.hand }}
          />
        </strong>
        {intl.formatMessage(faults[verdict.fault])}
      </p>
      <IconButton
        icon="close"
        label={intl.formatMessage({ id: "proof.dismiss", defaultMessage: "Hide this warning" })}
        onPress={() => setDismissed(true)}
      />
    </div>
  );
}
