import { FormattedMessage, useIntl } from "react-intl";
import { Page } from "../ui";

export function NotSetUp() {
  return (
    <Page
      width="narrow"
      title={useIntl().formatMessage({ id: "setup.pending", defaultMessage: "This room is not set up yet" })}
      description={
        <FormattedMessage
          id="setup.pendingHint"
          defaultMessage="If you are the host, open the link after “Set up your room” in the terminal where you started it."
        />
      }
    />
  );
}
