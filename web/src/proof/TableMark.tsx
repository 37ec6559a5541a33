import { useEffect, useEffectEvent, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useTable } from "../table/context";
import { IconButton, toast } from "../ui";
import { useStore } from "../ui/store";
import { Mark } from "./Mark";
import type { Verdict } from "./verdict";
import { faults } from "./words";

function Alarm({ verdict }: { verdict: Verdict }) {
  const intl = useIntl();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || !verdict.fault) return null;
  return (
    <div className="deal-alarm" role="alert">
      <p>
        <strong>
          <FormattedMessage
            id="proof.alarm"
            defaultMessage="Hand {hand} failed its check."
            values={{ hand: verdict.hand }}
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

function Tidings({ hand }: { hand: number }) {
  const intl = useIntl();
  const { name } = useTable();
  const tell = useEffectEvent(() => {
    const text = intl.formatMessage(
      { id: "proof.toast", defaultMessage: "At {name}, the deal of hand {hand} failed its check." },
      { name, hand },
    );
    toast(text, "bad");
  });
  useEffect(() => tell(), [hand]);
  return null;
}

export function TableMark({ show }: { show: "mark" | "alarm" | "tidings" }) {
  const findings = useStore(useTable().feed.findings);
  const { latest, failed } = findings;
  if (show === "mark") return <Mark verdict={failed ?? latest} tally={findings} />;
  if (!failed) return null;
  return show === "alarm" ? <Alarm key={failed.hand} verdict={failed} /> : <Tidings hand={failed.hand} />;
}
