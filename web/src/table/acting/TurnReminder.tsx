import { FormattedMessage } from "react-intl";
import { Banner, Button } from "../../ui";
import { useTable } from "../context";

/** For a sheet that covers the action buttons. */
export function TurnReminder({ onReturn }: { onReturn: () => void }) {
  if (!useTable().ownTurn) return null;
  const back = (
    <Button variant="primary" size="compact" onPress={onReturn}>
      <FormattedMessage id="act.return" defaultMessage="Play" />
    </Button>
  );
  return (
    <Banner tone="accent" action={back}>
      <FormattedMessage id="act.reminder" defaultMessage="It is your turn." />
    </Banner>
  );
}
