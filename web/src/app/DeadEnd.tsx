import { FormattedMessage } from "react-intl";
import { LinkButton, Page } from "../ui";

export function DeadEnd({ title, description }: { title: string; description?: string }) {
  return (
    <Page width="narrow" title={title} description={description}>
      <LinkButton href="/" variant="primary" size="large">
        <FormattedMessage id="app.toLobby" defaultMessage="Go to the lobby" />
      </LinkButton>
    </Page>
  );
}
