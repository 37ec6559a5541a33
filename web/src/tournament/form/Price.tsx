import { defineMessages, useIntl } from "react-intl";
import { MOST_AMOUNT } from "../../money/amount";
import { CurrencyField, useCashierCurrencies } from "../../money/currencies";
import { termNames } from "../terms";
import { rescaled, useDraft } from "./draft";
import { NumberField, NumberSetting } from "./fields";

const text = defineMessages({ fee: { id: "newTournament.fee", defaultMessage: "House fee" } });

export function Price() {
  const { draft, change } = useDraft();
  const intl = useIntl();
  const { currency, buy_in, add_on, twister, satellite } = draft;
  const currencies = useCashierCurrencies();
  const choose = (chosen: string) =>
    change(rescaled(draft, currency.decimals, currencies.find(({ code }) => code === chosen) ?? currency));
  // An add-on that costs a buy-in goes on doing so.
  const setBuyIn = (price: number) =>
    change({ buy_in: price, add_on: add_on && Object.is(add_on.price, buy_in) ? { ...add_on, price } : add_on });
  return (
    <>
      {!satellite?.target && <CurrencyField value={currency.code} onChange={choose} />}
      <div className="price-fields">
        <NumberField
          name="buy_in"
          label={intl.formatMessage(termNames.price)}
          unit={currency}
          min={twister ? 1 : 0}
          value={buy_in}
          onChange={setBuyIn}
        />
        {!twister && (
          <>
            <NumberSetting name="fee" label={text.fee} unit={currency} />
            <NumberSetting name="guarantee" label={termNames.guarantee} unit={currency} max={MOST_AMOUNT} />
          </>
        )}
      </div>
    </>
  );
}
