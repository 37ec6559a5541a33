import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useRoute } from "wouter";
import type { Shortfall } from "../../generated/http";
import { IconButton, LinkButton } from "../../ui";

export default function ShortfallNotice({ shortfalls }: { shortfalls: Shortfall[] }) {
  const intl = useIntl();
  const count = shortfalls.reduce((sum, { rewards }) => sum + rewards, 0);
  const [there] = useRoute("/staff/promotions");
  const [putOff, setPutOff] = useState(false);
  if (there || putOff) return null;
  return (
    <div className="notice">
      <p>
        <FormattedMessage
          id="shortfall.notice"
          defaultMessage="{count, plural, one {A reward waits for its ticket} other {# rewards wait for their tickets}}"
          values={{ count }}
        />
      </p>
      <LinkButton href="/staff/promotions" variant="primary" size="compact">
        <FormattedMessage id="shortfall.see" defaultMessage="See why" />
      </LinkButton>
      <IconButton
        icon="close"
        size="compact"
        label={intl.formatMessage({ id: "desk.later", defaultMessage: "Later" })}
        onPress={() => setPutOff(true)}
      />
    </div>
  );
}
