import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { useCurrency } from "../../api/session";
import type { LiveGame } from "../../generated/socket";
import { sure } from "../../lobby/StakeFields";
import { MOST_AMOUNT } from "../../money/amount";
import { AmountField } from "../../ui";
import { OrderDialog } from "../dialogs";

export function EmptyBox({ game: { settings }, table }: { game: LiveGame; table: number }) {
  const currency = useCurrency(settings.currency);
  const [rake, setRake] = useState<number | null>(null);
  const [drop, setDrop] = useState<number | null>(settings.jackpot ? null : 0);
  const amount = { currency, max: MOST_AMOUNT };
  return (
    <OrderDialog
      title={<FormattedMessage id="floor.box.title" defaultMessage="Table {table}’s box" values={{ table }} />}
      submit={<FormattedMessage id="floor.box.submit" defaultMessage="Book it" />}
      currency={currency}
      command={() => ({ type: "empty-box", table, rake: sure(rake), drop: sure(drop) })}
    >
      <div className="columns">
        <AmountField
          name="rake"
          label={<FormattedMessage id="floor.box.rake" defaultMessage="Rake" />}
          autoFocus
          {...amount}
          value={rake}
          onChange={setRake}
        />
        {settings.jackpot && (
          <AmountField
            name="drop"
            label={<FormattedMessage id="floor.box.drop" defaultMessage="Jackpot drop" />}
            {...amount}
            value={drop}
            onChange={setDrop}
          />
        )}
      </div>
    </OrderDialog>
  );
}
