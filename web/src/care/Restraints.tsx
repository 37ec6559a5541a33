import type { ReactNode } from "react";
import { defineMessages, FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { PlayStop, Restraints as Standing, StaffDecision } from "../generated/http";
import { Money } from "../money/currencies";
import { Stamp } from "../people/Statement";
import { Banner } from "../ui";

const stops: Record<PlayStop["kind"], MessageDescriptor> = defineMessages({
  barred: { id: "stop.barred", defaultMessage: "Barred from play and chat" },
  "barred-multi-player": { id: "stop.barredMultiPlayer", defaultMessage: "Barred from multi-player games" },
  frozen: { id: "stop.frozen", defaultMessage: "Frozen: no play and no cashing out while staff look into it" },
  excluded: { id: "stop.excluded", defaultMessage: "Self-excluded" },
  "on-break": { id: "stop.onBreak", defaultMessage: "On a break" },
  "time-limit": { id: "stop.timeLimit", defaultMessage: "Time limit used up" },
});

const decided: Record<StaffDecision["kind"], MessageDescriptor> = defineMessages({
  freeze: { id: "decided.freeze", defaultMessage: "Account frozen" },
  clear: { id: "decided.clear", defaultMessage: "Account cleared" },
  bar: {
    id: "decided.bar",
    defaultMessage: "Barred {until, plural, =0 {for good} other {until {until, date, medium}}}",
  },
  "bar-multi-player": {
    id: "decided.barMultiPlayer",
    defaultMessage: "Barred from multi-player games {until, plural, =0 {for good} other {until {until, date, medium}}}",
  },
  "lift-bar": { id: "decided.liftBar", defaultMessage: "Bar lifted" },
  disqualify: { id: "decided.disqualify", defaultMessage: "Disqualified from {tournament}" },
  forfeit: { id: "decided.forfeit", defaultMessage: "Buy-ins forfeited" },
  "take-back": { id: "decided.takeBack", defaultMessage: "Winnings taken back" },
  repaid: { id: "decided.repaid", defaultMessage: "Losses repaid after a review" },
  "forgive-debt": { id: "decided.forgiveDebt", defaultMessage: "Debt written off" },
  "ask-documents": { id: "decided.askDocuments", defaultMessage: "Documents asked for" },
  "documents-settled": { id: "decided.documentsSettled", defaultMessage: "Documents settled" },
});

export function StopText({ stop }: { stop: PlayStop }) {
  const what = useIntl().formatMessage(stops[stop.kind]);
  return (
    <FormattedMessage
      id="stop.until"
      defaultMessage="{what}{until, plural, =0 {} other { until {until, date, medium}, {until, time, short}}}."
      values={{ what, until: stop.until ?? 0 }}
    />
  );
}

export function DecisionText({ decision: { kind, until, tournament } }: { decision: StaffDecision }) {
  return useIntl().formatMessage(decided[kind], { until: until ?? 0, tournament });
}

/** What holds an account back now, in words that suit its member and staff alike. */
export function Restraints({ standing, action }: { standing: Standing; action?: (stop: PlayStop) => ReactNode }) {
  return (
    <>
      {standing.stops.map((stop) => (
        <Banner key={stop.kind} tone="accent" action={action?.(stop)}>
          <StopText stop={stop} />
        </Banner>
      ))}
      {Object.entries(standing.debts).map(([code, owed]) => (
        <Banner key={code} tone="accent">
          <FormattedMessage
            id="stop.debt"
            defaultMessage="A debt of {owed} is repaid from whatever reaches the wallet. Until then nothing can be staked or cashed out."
            values={{ owed: <Money key="owed" value={owed} code={code} /> }}
          />
        </Banner>
      ))}
      {standing.documents !== null && (
        <Banner tone="accent">
          <FormattedMessage
            id="stop.documents"
            defaultMessage="Staff have asked for documents, to be shown outside the room: {what}"
            values={{ what: <bdi key="what">{standing.documents}</bdi> }}
          />
        </Banner>
      )}
    </>
  );
}

/** `named` is for a list that is about several members. */
export function Decisions({ decisions, named }: { decisions: StaffDecision[]; named?: boolean }) {
  return (
    <ul className="rows">
      {decisions.map((decision) => (
        <li key={decision.id} className="entry">
          <div>
            <p className="details">
              {named && <bdi>{decision.nickname}</bdi>}
              <strong>
                <DecisionText decision={decision} />
              </strong>
            </p>
            {decision.reason && (
              <p>
                <bdi>{decision.reason}</bdi>
              </p>
            )}
            <Stamp at={decision.at} author={decision.author} />
          </div>
          {decision.currency && decision.amount > 0 && <Money value={decision.amount} code={decision.currency} />}
        </li>
      ))}
    </ul>
  );
}
