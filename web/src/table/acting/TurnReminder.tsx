import { FormattedMessage } from "react-intl";
import { callOf } from "../../tables/calls";
import { Banner, Button } from "../../ui";
import { useTable } from "../context";
import "./actions.css";

/** For a sheet that covers the dock, while the table waits for the viewer. */
export function TurnReminder({ onReturn }: { onReturn: () => void }) {
  const kind = callOf(useTable())?.kind;
  if (!kind) return null;
  const back = (
    <Button variant="primary" size="compact" onPress={onReturn}>
      <FormattedMessage id="act.return" defaultMessage="{kind, select, turn {Play} other {Answer}}" values={{ kind }} />
    </Button>
  );
  return (
    <div className="turn-reminder">
      <Banner tone="accent" action={back}>
        <FormattedMessage
          id="act.reminder"
          defaultMessage="{kind, select, turn {It is your turn.} question {The all-in waits for your choice.} seat {A seat is ready for you.} other {The table waits for your answer.}}"
          values={{ kind }}
        />
      </Banner>
    </div>
  );
}
