import { defineMessages } from "react-intl";
import { MOST_AMOUNT } from "../../money/amount";
import { CurrencyField, useCashierCurrencies } from "../../money/currencies";
import { termNames } from "../terms";
import { rescaled, useDraft } from "./draft";
import { NumberSetting } from "./fields";

const text = defineMessages({ fee: { id: "newTournament.fee", defaultMessage: "House fee" } });

export function Price() {
  const { draft, change } = useDraft();
  const { currency } = draft;
  const currencies = useCashierCurrencies();
  const choose = (chosen: string) =>
    change(rescaled(draft, currency.decimals, currencies.find(({ code }) => code === chosen) ?? currency));
  return (
    <>
      <CurrencyField value={currency.code} onChange={choose} />
      <div className="columns">
        <NumberSetting name="buy_in" label={termNames.price} unit={currency} />
        <NumberSetting name="fee" label={text.fee} unit={currency} />
        <NumberSetting name="guarantee" label={termNames.guarantee} unit={currency} max={MOST_AMOUNT} />
      </div>
    </>
  );
}
