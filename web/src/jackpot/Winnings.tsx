import { FormattedMessage } from "react-intl";
import { Money } from "../money/currencies";
import { Banner } from "../ui";
import { useJackpot } from "./board";

/** Tells a winner where their share is until it reaches their wallet. */
export function Winnings() {
  return useJackpot().data?.owed.map(({ hit, amount, due_at }) => {
    const share = (
      <strong>
        <Money value={amount} code="chips" />
      </strong>
    );
    return (
      <Banner key={hit} tone={due_at === null ? "accent" : "good"}>
        {due_at === null ? (
          <FormattedMessage
            id="winnings.held"
            defaultMessage="Staff are holding your jackpot share of {share} for a check. Please get in touch with them."
            values={{ share }}
          />
        ) : (
          <FormattedMessage
            id="winnings.waiting"
            defaultMessage="Your jackpot share of {share} reaches your wallet on {at, date, medium} at {at, time, short}."
            values={{ share, at: due_at }}
          />
        )}
      </Banner>
    );
  });
}
