import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import type { SendOrder, SmallPurchase } from "../../generated/http";
import type { LiveSeat } from "../../generated/socket";
import { requestId } from "../../people/requestId";
import { AmountField, Dialog, Form, SelectField, SubmitButton, toast } from "../../ui";
import { isOver, useDealing } from "./context";

export function SeatDialog({ seat, onClose }: { seat: LiveSeat; onClose: () => void }) {
  const intl = useIntl();
  const { table, hand, currency, figure } = useDealing();
  const [what, setWhat] = useState<SmallPurchase["what"]>("tip");
  const [chips, setChips] = useState<number | null>(null);
  // As it was when this opened, so that a second try after a lost reply cannot take the chips again.
  const [{ guest, revision: seen, away }] = useState(seat);
  const playing = !isOver(hand) && hand?.players.some((it) => it.seat === seat.seat);
  const named = (kind: string) =>
    intl.formatMessage(
      { id: "dealer.purchaseKind", defaultMessage: "{kind, select, tip {Tip} drink {Drink} other {Food}}" },
      { kind },
    );

  async function send(order: SendOrder["order"]) {
    await answer(api.POST("/api/floor/orders", { body: { id: requestId(), order } }));
    onClose();
  }

  async function buy(amount: number) {
    await send({ type: "small-purchase", guest, seen, what, chips: amount });
    const values = { what: named(what), amount: figure(amount), name: guest.nickname };
    toast(intl.formatMessage({ id: "dealer.bought", defaultMessage: "{what}: {amount} from {name}" }, values));
  }

  return (
    <Dialog title={`${seat.seat + 1} · ${guest.nickname}`} onClose={onClose}>
      {playing ? (
        <p className="soft">
          <FormattedMessage id="dealer.afterHand" defaultMessage="Tips and purchases wait until the hand is over." />
        </p>
      ) : (
        <Form currency={currency} onSubmit={() => chips && buy(chips)}>
          <div className="columns">
            <AmountField
              autoFocus
              name="chips"
              label={<FormattedMessage id="dealer.fromStack" defaultMessage="From their stack" />}
              currency={currency}
              min={1}
              value={chips}
              onChange={setChips}
            />
            <SelectField
              name="what"
              label={<FormattedMessage id="dealer.purchaseFor" defaultMessage="For" />}
              options={(["tip", "drink", "food"] as const).map((value) => ({ value, label: named(value) }))}
              value={what}
              onChange={setWhat}
            />
          </div>
          {hand?.stage === "paid" && !table.final && (
            <p className="soft small">
              <FormattedMessage id="dealer.makesFinal" defaultMessage="After this, the last hand cannot be undone." />
            </p>
          )}
          <SubmitButton>
            <FormattedMessage id="dealer.takeChips" defaultMessage="Take the chips" />
          </SubmitButton>
        </Form>
      )}
      <Form onSubmit={() => send({ type: "step-away", guest, seen, away: !away })}>
        <SubmitButton variant="plain">
          <FormattedMessage
            id="dealer.stepAway"
            defaultMessage="{state, select, away {Back in the seat} leaving {Gives up the seat} other {Away from the seat}}"
            values={{ state: away ? "away" : seat.stack || playing ? "here" : "leaving" }}
          />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
