import { defineMessages, FormattedDate, useIntl, type IntlShape } from "react-intl";
import { Link } from "wouter";
import type { CaseRow } from "../generated/http";
import { Badge, Icon } from "../ui";
import { groundNames } from "./grounds";

const statusNames = defineMessages({
  open: { id: "case.open", defaultMessage: "Open" },
  dismissed: { id: "case.dismissed", defaultMessage: "Dismissed" },
  upheld: { id: "case.upheld", defaultMessage: "Upheld" },
});
const tones = { open: "accent", dismissed: "plain", upheld: "bad" } as const;

export function caseName({ subjects }: CaseRow, intl: IntlShape): string {
  return intl.formatList(subjects.map(({ nickname }) => nickname));
}

export function Status({ status }: Pick<CaseRow, "status">) {
  return <Badge tone={tones[status]}>{useIntl().formatMessage(statusNames[status])}</Badge>;
}

export function CaseList({ cases }: { cases: CaseRow[] }) {
  const intl = useIntl();
  return (
    <ul className="rows member-list">
      {cases.map((it) => (
        <li key={it.id}>
          <Link href={`/staff/cases/${it.id}`} className="entry">
            <div>
              <p className="row">
                <strong>{caseName(it, intl)}</strong>
                {it.status !== "open" && <Status status={it.status} />}
              </p>
              <p className="details soft small">
                {it.grounds.map((ground) => (
                  <span key={ground}>{intl.formatMessage(groundNames[ground])}</span>
                ))}
                <span>
                  <FormattedDate value={it.changed_at} dateStyle="medium" />
                </span>
              </p>
            </div>
            <span className="row">
              <Icon name="forward" />
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}
