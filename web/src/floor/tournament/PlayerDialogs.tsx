import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { DeskEntry, Imbalance } from "../../generated/http";
import type { Tournament } from "../../tournament/details";
import { useSum } from "../../tournament/paying";
import { Dialog, Form, SelectField, SubmitButton } from "../../ui";
import { spotName, useOrders, type DeskOrder } from "./desk";
import { PaysBy, type Way } from "./EnterDialog";

export interface DialogProps {
  tournament: Tournament;
  onClose: () => void;
  onDone: () => void;
}

interface Props extends DialogProps {
  entry: DeskEntry;
}

export function SaleDialog({ tournament, entry, what, onClose, onDone }: Props & { what: "rebuy" | "add-on" }) {
  const { send } = useOrders(tournament);
  const sum = useSum(tournament.currency);
  const [pays, setPays] = useState<Way>(entry.cash ? "cash" : "wallet");
  // As it was when the dialog opened, so that a colleague's sale meanwhile is not made again.
  const [rebuys] = useState(entry.rebuys);
  const { buy_in, stack, add_on } = tournament.settings;
  const { price, chips } = what === "add-on" && add_on ? add_on : { price: buy_in, chips: stack };
  const sale = { player: entry.player, entry: entry.id, cash: pays === "cash" };
  const order: DeskOrder =
    what === "rebuy" ? { type: "sell-rebuy", ...sale, rebuys } : { type: "sell-add-on", ...sale };
  const title = (
    <FormattedMessage
      id="liveDesk.saleTitle"
      defaultMessage="{what, select, rebuy {Rebuy} other {Add-on}} for {nickname}"
      values={{ what, nickname: entry.nickname }}
    />
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form currency={tournament.currency} onSubmit={() => send(order).then(onDone)}>
        {price > 0 && <PaysBy ways={["cash", "wallet"]} value={pays} onChange={setPays} />}
        <SubmitButton>
          <FormattedMessage
            id="liveDesk.sell"
            defaultMessage="Sell {chips, number} chips for {price}"
            values={{ chips, price: sum(price) }}
          />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

export function RefundDialog({ tournament, entry: { id, nickname, spot }, onClose, onDone }: Props) {
  const { send } = useOrders(tournament);
  const title = (
    <FormattedMessage id="liveDesk.refundTitle" defaultMessage="Unregister {nickname}?" values={{ nickname }} />
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => send({ type: "refund-entry", entry: id }).then(onDone)}>
        <p className="soft">
          <FormattedMessage
            id="liveDesk.refundText"
            defaultMessage="They get back what they paid, in the way that they paid it.{seated, select, true { This is for someone who never came to their seat: take one starting stack off the table.} other {}}"
            values={{ seated: String(spot !== null) }}
          />
        </p>
        <SubmitButton variant="danger">
          <FormattedMessage id="liveDesk.refund" defaultMessage="Unregister and refund" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

/** T9. Only the dealer can see which free seat gets the big blind soonest. */
export function SendDialog({ tournament, entry, imbalance, onClose, onDone }: Props & { imbalance: Imbalance }) {
  const intl = useIntl();
  const { send } = useOrders(tournament);
  const [{ to, seats }] = useState(imbalance);
  const [seat, setSeat] = useState(seats[0] ?? 0);
  const title = (
    <FormattedMessage id="liveDesk.sendTitle" defaultMessage="Move {nickname}" values={{ nickname: entry.nickname }} />
  );
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => send({ type: "send-player", entry: entry.id, to, seat }).then(onDone)}>
        <SelectField
          name="seat"
          label={<FormattedMessage id="liveDesk.newSeat" defaultMessage="New seat" />}
          description={
            <FormattedMessage
              id="liveDesk.newSeatHint"
              defaultMessage="The free seat that gets the big blind soonest, never the small blind."
            />
          }
          options={seats.map((value) => ({ value, label: spotName(intl, { table: to, seat: value }) }))}
          value={seat}
          onChange={setSeat}
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}
