import { lazy, Suspense } from "react";
import { useIntl } from "react-intl";
import { useMe } from "../../api/session";
import { Button, IconButton } from "../../ui";
import { useCash } from "../cash/context";

const HostDialog = lazy(() => import("./HostDialog").then(({ HostDialog }) => ({ default: HostDialog })));

/** A table that is closing takes no more orders, and one player's practice needs none. */
function useHosts(): boolean {
  const { closing, cash } = useCash();
  return useMe().permissions.includes("run-tables") && cash.listed && !closing;
}

export function HostButton({ inBar, onPress }: { inBar?: boolean; onPress: () => void }) {
  const label = useIntl().formatMessage({ id: "host.open", defaultMessage: "Run the table" });
  if (!useHosts()) return null;
  if (inBar) return <IconButton icon="host" className="roomy-only" label={label} onPress={onPress} />;
  return (
    <Button icon="host" onPress={onPress}>
      {label}
    </Button>
  );
}

export function HostSheet({ onClose }: { onClose: () => void }) {
  return <Suspense>{useHosts() && <HostDialog onClose={onClose} />}</Suspense>;
}
