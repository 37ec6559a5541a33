import { FormattedMessage, useIntl } from "react-intl";
import { useSession } from "../api/session";
import { useRefusalText } from "../refusals/useRefusalText";
import { LinkButton, Page } from "../ui";

export function DeadLink({ error }: { error: unknown }) {
  const { me } = useSession();
  const title = useIntl().formatMessage({ id: "link.dead", defaultMessage: "This link does not work" });
  return (
    <Page width="narrow" title={title} description={useRefusalText()(error)}>
      <LinkButton href="/" size="large" variant={me ? "primary" : "plain"}>
        {me ? (
          <FormattedMessage id="link.toLobby" defaultMessage="Go to the lobby" />
        ) : (
          <FormattedMessage id="join.logIn" defaultMessage="Been here before? Log in" />
        )}
      </LinkButton>
    </Page>
  );
}
