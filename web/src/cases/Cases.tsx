import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Loaded } from "../people/Loaded";
import { StaffPage } from "../staff/StaffPage";
import { Pager } from "../tournament/Pager";
import { Button, EmptyState, Tabs } from "../ui";
import { CaseList } from "./CaseList";
import { NewCaseDialog } from "./NewCaseDialog";
import { useCases } from "./useCases";
import "./cases.css";

export default function Cases() {
  const intl = useIntl();
  const [opening, setOpening] = useState(false);
  return (
    <StaffPage>
      <div className="row spread">
        <p className="soft">
          <FormattedMessage id="cases.lead" defaultMessage="A case is a reason to look. Only staff decide anything." />
        </p>
        <Button icon="plus" onPress={() => setOpening(true)}>
          <FormattedMessage id="cases.new" defaultMessage="Open a case" />
        </Button>
      </div>
      <Tabs
        label={intl.formatMessage({ id: "staff.cases", defaultMessage: "Cases" })}
        tabs={[
          { id: "open", title: <FormattedMessage id="case.open" defaultMessage="Open" />, content: <Pile /> },
          {
            id: "closed",
            title: <FormattedMessage id="cases.closed" defaultMessage="Closed" />,
            content: <Pile closed />,
          },
        ]}
      />
      {opening && <NewCaseDialog onClose={() => setOpening(false)} />}
    </StaffPage>
  );
}

function Pile({ closed = false }: { closed?: boolean }) {
  const [page, setPage] = useState(0);
  return (
    <Loaded query={useCases(closed, page)}>
      {({ cases, total, page_size: size }) =>
        total > 0 ? (
          <div className="stack">
            <CaseList cases={cases} />
            <Pager total={total} size={size} offset={page * size} onTurn={(offset) => setPage(offset / size)} />
          </div>
        ) : (
          <EmptyState title={<FormattedMessage id="cases.none" defaultMessage="No cases here" />}>
            <FormattedMessage
              id="cases.noneHint"
              defaultMessage="One opens when a player reports another, or when finished hands look like cheating. You can also open one yourself."
            />
          </EmptyState>
        )
      }
    </Loaded>
  );
}
