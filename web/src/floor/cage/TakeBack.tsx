import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { useCurrency } from "../../api/session";
import type { Guest } from "../../generated/socket";
import { sure } from "../../lobby/StakeFields";
import { AmountField, TextField } from "../../ui";
import { OrderDialog } from "../dialogs";

/** Corrects a cash-out of `paid` that was for too much, by an entry of its own. */
export function TakeBack({ guest, code, paid }: { guest: Guest; code: string; paid: number }) {
  const currency = useCurrency(code);
  const [chips, setChips] = useState<number | null>(null);
  const [reason, setReason] = useState("");
  return (
    <OrderDialog
      title={
        <FormattedMessage
          id="floor.takeBack.title"
          defaultMessage="Correct {name}’s cash-out"
          values={{ name: guest.nickname }}
        />
      }
      submit={<FormattedMessage id="floor.takeBack.submit" defaultMessage="Take it back" />}
      currency={currency}
      command={() => ({ type: "take-back", guest, currency: code, chips: sure(chips), reason })}
    >
      <AmountField
        name="chips"
        label={<FormattedMessage id="floor.takeBack.chips" defaultMessage="Paid too much" />}
        description={
          <FormattedMessage
            id="floor.takeBack.hint"
            defaultMessage="This cash is back in the cage, and the chips count as out again."
          />
        }
        autoFocus
        currency={currency}
        min={1}
        max={paid}
        value={chips}
        onChange={setChips}
      />
      <TextField
        name="reason"
        label={<FormattedMessage id="floor.takeBack.reason" defaultMessage="Reason" />}
        required
        maxLength={300}
        value={reason}
        onChange={setReason}
      />
    </OrderDialog>
  );
}
