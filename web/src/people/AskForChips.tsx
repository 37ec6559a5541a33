import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession, useMe } from "../api/session";
import { Button } from "../ui";
import { requestId } from "./requestId";
import { useAction } from "./useAction";

export function AskForChips() {
  const waiting = useMe().chip_request?.granted === null;
  const ask = useAction(async () => {
    await answer(api.POST("/api/me/chip-requests", { body: { id: requestId() } }));
    await refreshSession();
  });
  return (
    <Button icon={waiting ? "check" : "chips"} isPending={ask.isPending || waiting} onPress={() => ask.mutate()}>
      {waiting ? (
        <FormattedMessage id="chips.asked" defaultMessage="Cashier asked" />
      ) : (
        <FormattedMessage id="chips.ask" defaultMessage="Ask for chips" />
      )}
    </Button>
  );
}
