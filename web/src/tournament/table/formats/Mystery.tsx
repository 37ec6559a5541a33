import { Button } from "react-aria-components";
import { FormattedMessage, useIntl } from "react-intl";
import { useSum } from "../../paying";
import { useTournamentTable } from "../context";
import { useChange } from "../useChange";

/** It opens as it comes on the page. */
export function Envelope() {
  return (
    <svg className="envelope" viewBox="0 0 64 64" aria-hidden>
      <rect className="envelope-back" x="4" y="26" width="56" height="36" rx="4" />
      <path className="envelope-flap" d="M4 28 32 48 60 28Z" />
      <g className="envelope-note">
        <rect x="12" y="30" width="40" height="30" rx="3" />
        <path d="m32 34 2.4 5 5.4.7-4 3.8 1 5.4-4.8-2.6-4.8 2.6 1-5.4-4-3.8 5.4-.7Z" />
      </g>
      <path className="envelope-front" d="M4 28 32 48 60 28v30a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4Z" />
    </svg>
  );
}

/** F3: the best that is left, and the way to the whole list. */
export function EnvelopesLeft({ onPress }: { onPress: () => void }) {
  const { progress, money } = useTournamentTable();
  const sum = useSum(money);
  const { envelopes, bounty_pool, phase } = progress;
  if (!envelopes || phase !== "running") return null;
  const count = envelopes.reduce((all, { left }) => all + left, 0);
  const top = envelopes.find(({ left }) => left > 0);
  return (
    <Button className="corner plaque format-plaque" onPress={onPress}>
      <FormattedMessage
        id="mystery.left"
        defaultMessage="{count, plural, =0 {Mystery bounties to come} one {# envelope left} other {# envelopes left}}"
        values={{ count }}
      />
      <b className="figure">
        {top ? (
          <FormattedMessage id="mystery.top" defaultMessage="Top {amount}" values={{ amount: sum(top.amount) }} />
        ) : (
          sum(bounty_pool)
        )}
      </b>
    </Button>
  );
}

export function MysteryTidings() {
  const intl = useIntl();
  const { feed, progress } = useTournamentTable();
  useChange(Boolean(progress.envelopes?.length), () => {
    const heading = intl.formatMessage({ id: "mystery.begins", defaultMessage: "Mystery bounties" });
    const line = intl.formatMessage({ id: "mystery.each", defaultMessage: "Each knockout now opens an envelope" });
    feed.announce(line, { callout: [heading, line] });
  });
  return null;
}
