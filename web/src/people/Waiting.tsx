import { useEffect } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { refreshSession } from "../api/session";
import { Button, Page } from "../ui";
import { useLogOut } from "./useLogOut";

const POLL_MS = 1500;

/** Someone who awaits approval has no socket, so the page asks. */
export function Waiting({ nickname }: { nickname: string }) {
  const logOut = useLogOut();
  useEffect(() => {
    const poll = setInterval(() => void refreshSession(), POLL_MS);
    return () => clearInterval(poll);
  }, []);
  return (
    <Page width="narrow" title={useIntl().formatMessage({ id: "waiting.title", defaultMessage: "Almost in" })}>
      <div className="panel waiting" role="status">
        <span className="spinner" />
        <p>
          <FormattedMessage
            id="waiting.text"
            defaultMessage="The host has been asked to let you in as {nickname}. This page moves on by itself."
            values={{ nickname: <strong>{nickname}</strong> }}
          />
        </p>
      </div>
      <Button variant="quiet" onPress={() => logOut.mutate()}>
        <FormattedMessage id="waiting.leave" defaultMessage="Stop waiting" />
      </Button>
    </Page>
  );
}
