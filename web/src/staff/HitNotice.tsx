import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useRoute } from "wouter";
import { useJackpotBook } from "../jackpot/board";
import { IconButton, LinkButton } from "../ui";

/** The time to review a hit is short, so it reaches staff on any screen. */
export default function HitNotice() {
  const intl = useIntl();
  const [there] = useRoute("/staff/jackpot");
  const [seen, setSeen] = useState(0);
  const hit = useJackpotBook().data?.hits.find(({ shares }) => shares.some(({ state }) => state === "waiting"));
  if (!hit || hit.id <= seen || there) return null;
  return (
    <div className="notice">
      <p>
        <FormattedMessage
          id="hit.notice"
          defaultMessage="Jackpot hit at {table}"
          values={{ table: <strong>{hit.table}</strong> }}
        />
      </p>
      <LinkButton href="/staff/jackpot" variant="primary" size="compact">
        <FormattedMessage id="hit.review" defaultMessage="Review" />
      </LinkButton>
      <IconButton
        icon="close"
        size="compact"
        label={intl.formatMessage({ id: "desk.later", defaultMessage: "Later" })}
        onPress={() => setSeen(hit.id)}
      />
    </div>
  );
}
