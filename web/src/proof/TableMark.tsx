import { lazy, useEffect, useEffectEvent } from "react";
import { useIntl } from "react-intl";
import { useTable } from "../table/context";
import { toast } from "../ui";
import { useStore } from "../ui/store";
import { Mark } from "./Mark";

const Alarm = lazy(() => import("./Alarm").then(({ Alarm }) => ({ default: Alarm })));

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
