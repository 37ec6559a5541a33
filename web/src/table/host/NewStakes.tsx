import { useState } from "react";
import { FormattedMessage } from "react-intl";
import type { CashTable } from "../../generated/socket";
import { StakeFields, sure, type TypedStakes } from "../../lobby/StakeFields";
import { Button, Form, SubmitButton } from "../../ui";
import { useTable } from "../context";
import { useOrder } from "./orders";

export function NewStakes({ cash: { settings, next_stakes }, onDone }: { cash: CashTable; onDone: () => void }) {
  const order = useOrder();
  const { currency } = useTable();
  const [before] = useState(next_stakes ?? settings);
  const [typed, setTyped] = useState<Partial<TypedStakes>>({});
  // Until they are typed, the buy-ins stay as many big blinds as they were.
  const inStep = (amount: number) => Math.ceil((amount * (typed.big_blind ?? before.big_blind)) / before.big_blind);
  const stakes: TypedStakes = {
    small_blind: before.small_blind,
    big_blind: before.big_blind,
    ante: before.ante,
    min_buy_in: inStep(before.min_buy_in),
    max_buy_in: before.max_buy_in && inStep(before.max_buy_in),
    ...typed,
  };
  async function change() {
    await order({
      type: "change-stakes",
      small_blind: sure(stakes.small_blind),
      big_blind: sure(stakes.big_blind),
      ante: sure(stakes.ante),
      min_buy_in: sure(stakes.min_buy_in),
      max_buy_in: stakes.max_buy_in,
    });
    onDone();
  }
  return (
    <Form currency={currency} onSubmit={change}>
      <p className="soft small">
        <FormattedMessage
          id="host.stakesHint"
          defaultMessage="They hold from the next hand. Everyone keeps their stack."
        />
      </p>
      <StakeFields
        stakes={stakes}
        antes={settings.antes}
        limit={settings.limit}
        currency={currency}
        onChange={(changed) => setTyped({ ...typed, ...changed })}
      />
      <SubmitButton>
        <FormattedMessage id="host.changeStakes" defaultMessage="Change the stakes" />
      </SubmitButton>
      <Button variant="quiet" onPress={onDone}>
        <FormattedMessage id="host.back" defaultMessage="Back" />
      </Button>
    </Form>
  );
}
