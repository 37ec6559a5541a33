import { lazy, Suspense, useState } from "react";
import { FormattedMessage } from "react-intl";
import { Button } from "../../ui";

const RulesDialog = lazy(() => import("./RulesDialog").then(({ RulesDialog }) => ({ default: RulesDialog })));

export function RulesButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" size="compact" icon="info" className="ranking-button" onPress={() => setOpen(true)}>
        <FormattedMessage id="ranking.open" defaultMessage="Rules" />
      </Button>
      <Suspense>{open && <RulesDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
