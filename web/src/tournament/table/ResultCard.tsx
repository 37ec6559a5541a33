import type { ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { navigate } from "wouter/use-browser-location";
import { Button } from "../../ui";
import { isOver } from "../details";
import { tournamentPath } from "../paths";
import type { Contest } from "./context";
import { RegisterButton } from "./later";
import "./cards.css";

interface ResultCardProps {
  glad: boolean;
  /** First place, alone. */
  won?: boolean;
  lead: ReactNode;
  heading: ReactNode;
  children: ReactNode;
}

function Trophy() {
  return (
    <svg className="trophy" viewBox="0 0 120 48" aria-hidden>
      <path d="M48 3h24v14a12 12 0 0 1-9 11.6V37h5a3 3 0 0 1 3 3v5H49v-5a3 3 0 0 1 3-3h5v-8.4A12 12 0 0 1 48 17Z" />
      <path className="handles" d="M48 8h-8v4a10 10 0 0 0 10 10M72 8h8v4a10 10 0 0 1-10 10" />
      <path
        className="sparks"
        d="m22 8 2 6 6 2-6 2-2 6-2-6-6-2 6-2Zm76 14 2 6 6 2-6 2-2 6-2-6-6-2 6-2ZM33 32l1 3 3 1-3 1-1 3-1-3-3-1 3-1ZM92 4l1 3 3 1-3 1-1 3-1-3-3-1 3-1Z"
      />
    </svg>
  );
}

/** It needs no table, since that may have closed. */
export function ResultCard({ glad, won, lead, heading, children }: ResultCardProps) {
  const intl = useIntl();
  return (
    <section
      className={`table-card finish ${glad ? "paid" : ""} ${won ? "won" : ""}`}
      aria-label={intl.formatMessage({ id: "finish.title", defaultMessage: "Your result" })}
      tabIndex={0}
    >
      <div role="alert">
        {won && <Trophy />}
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
