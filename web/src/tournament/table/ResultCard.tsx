import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { navigate } from "wouter/use-browser-location";
import { Button } from "../../ui";
import { isOver } from "../details";
import { tournamentPath } from "../paths";
import { RegisterButton } from "../Register";
import type { Contest } from "./context";
import "./cards.css";

interface ResultCardProps {
  glad: boolean;
  lead: ReactNode;
  heading: ReactNode;
  children: ReactNode;
}

/** It needs no table, since that may have closed. */
export function ResultCard({ glad, lead, heading, children }: ResultCardProps) {
  const intl = useIntl();
  return (
    <section
      className={`table-card finish ${glad ? "paid" : ""}`}
      aria-label={intl.formatMessage({ id: "finish.title", defaultMessage: "Your result" })}
      tabIndex={0}
    >
      <div role="alert">
        <p className="soft small">{lead}</p>
        <h2>{heading}</h2>
      </div>
      {children}
    </section>
  );
}

export function CardFact({ label, children }: { label: ReactNode; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd className="figure">{children}</dd>
    </div>
  );
}

export function leaveFor({ putCardAway }: Contest, path: string): void {
  putCardAway();
  navigate(path);
}

export function CardActions({ contest, children }: { contest: Contest; children?: ReactNode }) {
  const { billing, progress, own, putCardAway } = contest;
  const over = isOver(progress);
  return (
    <div className="card-actions">
      <RegisterButton game={billing.id} />
      {children}
      <div className="columns">
        {progress.phase !== "running" && !billing.home ? (
          <Button onPress={() => leaveFor(contest, tournamentPath(billing.id))}>
            {over ? (
              <FormattedMessage id="finish.results" defaultMessage="All results" />
            ) : (
              <FormattedMessage id="standIn.page" defaultMessage="Tournament page" />
            )}
          </Button>
        ) : (
          <Button onPress={putCardAway}>
            <FormattedMessage
              id="finish.watch"
              defaultMessage="{plays, select, true {Back to the table} other {Keep watching}}"
              values={{ plays: String(over || own.entries.some(({ status }) => status === "playing")) }}
            />
          </Button>
        )}
        <Button onPress={() => leaveFor(contest, "/")}>
          <FormattedMessage id="finish.lobby" defaultMessage="Back to the lobby" />
        </Button>
      </div>
    </div>
  );
}
