import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useRoute } from "wouter";
import { answer, api } from "../../api/client";
import type { Shortfall } from "../../generated/http";
import { IconButton, LinkButton } from "../../ui";

export function useShortfalls(): Shortfall[] {
  const queryFn = () => answer(api.GET("/api/promotions/shortfalls"));
  return useQuery({ queryKey: ["staff", "shortfalls"], queryFn }).data ?? [];
}

export default function ShortfallNotice() {
  const intl = useIntl();
  const count = useShortfalls().reduce((sum, { rewards }) => sum + rewards, 0);
  const [there] = useRoute("/staff/promotions");
  const [putOff, setPutOff] = useState(false);
  if (putOff && count === 0) setPutOff(false);
  if (count === 0 || there || putOff) return null;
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
