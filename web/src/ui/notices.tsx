import type { ReactNode } from "react";
import { FormattedMessage } from "react-intl";

type Tone = "plain" | "accent" | "good" | "bad";

export function Badge({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge tone-${tone}`}>{children}</span>;
}

export function Banner({ tone = "plain", action, children }: { tone?: Tone; action?: ReactNode; children: ReactNode }) {
  return (
    <div className={`banner tone-${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <div>{children}</div>
      {action}
    </div>
  );
}

/** Says what to do next where a list would be. */
export function EmptyState({
  title,
  action,
  children,
}: {
  title: ReactNode;
  action?: ReactNode;
  children?: ReactNode;
}) {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p className="soft small">{children}</p>}
      {action && <div className="row">{action}</div>}
    </div>
  );
}

export function Loading() {
  return (
    <div className="loading" role="status">
      <span className="spinner" />
      <span className="unseen">
        <FormattedMessage id="ui.loading" defaultMessage="Loading" />
      </span>
    </div>
  );
}
