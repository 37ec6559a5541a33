import { Component, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { Refusal } from "../refusals/refusal";
import { useRefusalText } from "../refusals/useRefusalText";
import { Button, Page } from "../ui";

function Apology({ error }: { error: unknown }) {
  const intl = useIntl();
  const refusalText = useRefusalText();
  const safe = intl.formatMessage({ id: "app.safe", defaultMessage: "Your seat and chips are safe with the room." });
  return (
    <Page
      width="narrow"
      title={intl.formatMessage({ id: "app.broken", defaultMessage: "This page could not be shown" })}
      description={error instanceof Refusal ? refusalText(error) : safe}
    >
      <Button variant="primary" size="large" onPress={() => location.reload()}>
        <FormattedMessage id="app.reload" defaultMessage="Reload" />
      </Button>
    </Page>
  );
}

/** Offers a reload in place of a blank page, as when an upgrade has replaced a script that had yet to load. */
export class Breakdown extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError(error: unknown) {
    return { error };
  }

  override render() {
    return "error" in this.state ? <Apology error={this.state.error} /> : this.props.children;
  }
}
