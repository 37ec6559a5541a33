import { FormattedMessage } from "react-intl";
import { Button } from "../ui";

export function AskForChips() {
  return (
    <Button isDisabled>
      <FormattedMessage id="chips.ask" defaultMessage="Ask for chips" />
    </Button>
  );
}
