import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import type { Currency } from "../generated/http";
import type { CashSettings, ChangeStakes } from "../generated/socket";
import { useFormatAmount } from "../money/Figure";
import { MOST_AMOUNT } from "../money/amount";
import { AmountField } from "../ui";

/** An amount is null while its text is not one. */
export type TypedStakes = Record<Exclude<keyof ChangeStakes, "type">, number | null>;

/** A form sends nothing while a field on show is unfit, so a missing amount is a fault of ours. */
export function sure(amount: number | null): number {
  if (amount === null) throw new Error("an unfit amount was sent");
  return amount;
}

const labels = defineMessages({
  small_blind: { id: "stakes.smallBlind", defaultMessage: "Small blind" },
  big_blind: { id: "stakes.bigBlind", defaultMessage: "Big blind" },
  min_bet: { id: "stakes.minBet", defaultMessage: "Minimum bet" },
  ante: { id: "stakes.ante", defaultMessage: "Ante" },
  min_buy_in: { id: "stakes.minBuyIn", defaultMessage: "Minimum buy-in" },
  max_buy_in: { id: "stakes.maxBuyIn", defaultMessage: "Maximum buy-in" },
});

interface StakeFieldsProps {
  stakes: TypedStakes;
  antes: CashSettings["antes"] | "none";
  limit: CashSettings["limit"];
  currency: Currency;
  onChange: (change: Partial<TypedStakes>) => void;
}

export function StakeFields({ stakes, antes, limit, currency, onChange }: StakeFieldsProps) {
  const intl = useIntl();
  const format = useFormatAmount(currency);
  const fixed = limit === "fixed-limit";
  const field = (name: keyof TypedStakes, min: number) => (
    <AmountField
      key={`${name} ${currency.code}`}
      name={name}
      label={intl.formatMessage(labels[name === "big_blind" && antes === "alone" ? "min_bet" : name])}
      currency={currency}
      min={min}
      max={MOST_AMOUNT}
      value={stakes[name]}
      onChange={(amount) => onChange({ [name]: amount })}
    />
  );
  return (
    <>
      <div className="columns">
        {antes !== "alone" && field("small_blind", 0)}
        {field("big_blind", 1)}
        {antes !== "none" && field("ante", 0)}
      </div>
      {fixed && stakes.big_blind !== null && (
        <p className="field-hint">
          <FormattedMessage
            id="stakes.bets"
            defaultMessage="A {small}/{big} game: bets are {small} up to the flop, then {big}. There is no maximum buy-in."
            values={{ small: format(stakes.big_blind), big: format(2 * stakes.big_blind) }}
          />
        </p>
      )}
      <div className="columns">
        {field("min_buy_in", 1)}
        {!fixed && field("max_buy_in", 1)}
      </div>
    </>
  );
}
