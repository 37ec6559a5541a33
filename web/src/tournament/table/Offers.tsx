import { useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { OwnEntry } from "../../generated/socket";
import { TurnReminder } from "../../table/acting/TurnReminder";
import { Prompt } from "../../table/Prompt";
import { Button, Dialog } from "../../ui";
import { useSum } from "../paying";
import { useOneCommand, useTournamentTable } from "./context";
import { Countdown } from "./Countdown";
import "../../table/seat/seat.css";

interface OfferProps {
  entry: OwnEntry;
  until: number | null;
}

function Offer({
  entry,
  until,
  type,
  ...words
}: OfferProps & { type: "rebuy" | "take-add-on" } & Record<"heading" | "terms" | "yes" | "no", ReactNode>) {
  const [busy, send] = useOneCommand();
  return (
    <Prompt
      text={
        <>
          <strong className="offer">{words.heading}</strong> <span className="offer-terms">{words.terms}</span>
        </>
      }
    >
      <Button size="large" isDisabled={busy} onPress={() => void send({ type: "decline", entry: entry.id })}>
        {words.no}
      </Button>
      <Button
        variant="primary"
        size="large"
        className="answer"
        isDisabled={busy}
        onPress={() => void send({ type, entry: entry.id })}
      >
        {words.yes}
        {until !== null && <Countdown until={until} />}
      </Button>
    </Prompt>
  );
}

function RebuyTerms({ entry }: { entry: OwnEntry }) {
  const { billing, money } = useTournamentTable();
  const sum = useSum(money);
  const { stack, buy_in, rebuys } = billing.settings;
  return (
    <FormattedMessage
      id="rebuy.terms"
      defaultMessage="Pay {price} for {stack, number} chips. {left, plural, one {It is your last rebuy.} other {You have # rebuys left.}}"
      values={{ stack, price: sum(buy_in), left: rebuys - entry.rebuys }}
    />
  );
}

/** T7, for a player with no chips. */
export function RebuyOffer({ entry, until }: OfferProps) {
  return (
    <Offer
      entry={entry}
      until={until}
      type="rebuy"
      heading={<FormattedMessage id="rebuy.offer" defaultMessage="You are out of chips. Rebuy?" />}
      terms={<RebuyTerms entry={entry} />}
      yes={<FormattedMessage id="rebuy.yes" defaultMessage="Rebuy" />}
      no={<FormattedMessage id="rebuy.no" defaultMessage="No, I’m out" />}
    />
  );
}

export function AddOnOffer({ entry, until }: OfferProps) {
  const { billing, money } = useTournamentTable();
  const sum = useSum(money);
  const { add_on } = billing.settings;
  if (!add_on) return null;
  return (
    <Offer
      entry={entry}
      until={until}
      type="take-add-on"
      heading={<FormattedMessage id="addOn.offer" defaultMessage="Take the add-on?" />}
      terms={
        <FormattedMessage
          id="addOn.terms"
          defaultMessage="Pay {price} for {chips, number} more chips. It is offered once."
          values={{ chips: add_on.chips, price: sum(add_on.price) }}
        />
      }
      yes={<FormattedMessage id="addOn.yes" defaultMessage="Add on" />}
      no={<FormattedMessage id="addOn.no" defaultMessage="No, thanks" />}
    />
  );
}

/** At or under the starting stack. It costs money and lies near the action buttons, so it asks first. */
export function ShortRebuy() {
  const intl = useIntl();
  const { entry, progress } = useTournamentTable();
  const [asking, setAsking] = useState(false);
  const [busy, send] = useOneCommand();
  const offered = entry?.may_rebuy && entry.offer_until === null && progress.clock.rebuys_end !== null;
  if (asking && !offered) setAsking(false);
  if (!offered) return null;
  const rebuy = intl.formatMessage({ id: "rebuy.yes", defaultMessage: "Rebuy" });
  const close = () => setAsking(false);
  return (
    <>
      <Button className="corner side-button short-rebuy" size="compact" icon="chips" onPress={() => setAsking(true)}>
        {rebuy}
      </Button>
      {asking && (
        <Dialog title={rebuy} onClose={close}>
          <TurnReminder onReturn={close} />
          <p>
            <RebuyTerms entry={entry} />
          </p>
          <Button
            variant="primary"
            size="large"
            isDisabled={busy}
            onPress={() => void send({ type: "rebuy", entry: entry.id }).then(close)}
          >
            {rebuy}
          </Button>
        </Dialog>
      )}
    </>
  );
}
