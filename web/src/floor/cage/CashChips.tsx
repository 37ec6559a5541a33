import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency } from "../../api/session";
import type { Guest } from "../../generated/socket";
import { sure } from "../../lobby/StakeFields";
import { MOST_AMOUNT } from "../../money/amount";
import { CurrencyField } from "../../money/currencies";
import { AmountField } from "../../ui";
import { FloorDialog, OrderDialog } from "../dialogs";
import { GuestPicker } from "../GuestPicker";
import { Pick } from "./fields";

/** For someone who left a table with their chips. `codes` are the currencies that have any out. */
export function CashChips({ codes }: { codes: string[] }) {
  const intl = useIntl();
  const [guest, setGuest] = useState<Guest>();
  const [code, setCode] = useState(codes[0] ?? "chips");
  const [chips, setChips] = useState<number | null>(null);
  const [to, setTo] = useState<"cash" | "wallet">("cash");
  const currency = useCurrency(code);
  if (!guest)
    return (
      <FloorDialog title={<FormattedMessage id="floor.loose.who" defaultMessage="Whose chips are they?" />}>
        <GuestPicker onPick={setGuest} />
      </FloorDialog>
    );
  return (
    <OrderDialog
      title={<FormattedMessage id="floor.loose.title" defaultMessage="Cash {name}’s chips" values={{ name: guest.nickname }} />}
      submit={<FormattedMessage id="floor.loose.submit" defaultMessage="Pay" />}
      currency={currency}
      command={() => ({ type: "cash-chips", guest, currency: code, chips: sure(chips), to })}
    >
      {codes.length > 1 && (
        <CurrencyField
          value={code}
          onChange={(chosen) => {
            setCode(chosen);
            setChips(null);
          }}
        />
      )}
      <AmountField
        key={code}
        name="chips"
        label={<FormattedMessage id="floor.count.label" defaultMessage="Chips counted" />}
        autoFocus
        currency={currency}
        min={1}
        max={MOST_AMOUNT}
        value={chips}
        onChange={setChips}
      />
      <Pick
        name="to"
        label={intl.formatMessage({ id: "floor.field.paidAs", defaultMessage: "Paid as" })}
        values={["cash", "wallet"]}
        value={to}
        onChange={setTo}
      />
    </OrderDialog>
  );
}
