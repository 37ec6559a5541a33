import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { useLocation } from "wouter";
import { Button, LinkButton } from "../ui";
import { CARE_PATH, useCare } from "./queries";
import { DecisionText, StopText } from "./Restraints";

/** Says once on each device what staff have last decided, or what has ended the member's play. */
export default function Latest({ player }: { player: string }) {
  const { decisions = [], stops = [] } = useCare().data?.restraints ?? {};
  const key = `care-seen:${player}`;
  const [seen, setSeen] = useState(() => localStorage.getItem(key)?.split(" ") ?? []);
  const [path] = useLocation();
  const decision = decisions[0];
  const spent = stops.find(({ kind }) => kind === "time-limit");
  const news = [String(decision?.id), String(spent?.until)];
  const text =
    decision && seen[0] !== news[0] ? (
      <DecisionText decision={decision} />
    ) : (
      spent && seen[1] !== news[1] && <StopText stop={spent} />
    );
  if (!text || path === CARE_PATH) return null;

  function dismiss() {
    localStorage.setItem(key, news.join(" "));
    setSeen(news);
  }
  return (
    <div className="notice">
      <p>{text}</p>
      <span onClick={dismiss}>
        <LinkButton href={CARE_PATH} size="compact">
          <FormattedMessage id="care.details" defaultMessage="Details" />
        </LinkButton>
      </span>
      <Button size="compact" onPress={dismiss}>
        <FormattedMessage id="link.dismiss" defaultMessage="OK" />
      </Button>
    </div>
  );
}
