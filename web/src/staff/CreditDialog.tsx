import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useCurrency } from "../api/session";
import type { MemberFile } from "../generated/http";
import { MOST_AMOUNT } from "../money/amount";
import { CurrencyField, Money } from "../money/currencies";
import { AmountField, Banner, Dialog, Form, SubmitButton } from "../ui";
import { change } from "./desk";

export function CreditDialog({ file, onClose }: { file: MemberFile; onClose: () => void }) {
  const { member, wallets, credit } = file;
  const [code, setCode] = useState("chips");
  const currency = useCurrency(code);
  const [typed, setTyped] = useState<Record<string, number | null>>({});
  const amount = code in typed ? (typed[code] ?? null) : (credit[code] ?? 0);
  const owed = -(wallets[code] ?? 0);
  async function save() {
    if (amount === null) return;
    const params = { path: { player: member.id } };
    await change(answer(api.PUT("/api/members/{player}/credit", { params, body: { amount, currency: code } })));
    onClose();
  }
  const title = useIntl().formatMessage({ id: "credit.title", defaultMessage: "Credit limit" });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={save} currency={currency}>
        <CurrencyField value={code} onChange={setCode} />
        <AmountField
          key={code}
          name="amount"
          label={<FormattedMessage id="adjust.amount" defaultMessage="Amount" />}
          description={
            <FormattedMessage
              id="credit.hint"
              defaultMessage="How far {nickname}’s wallet may go below zero. 0 gives no credit."
              values={{ nickname: member.nickname }}
            />
          }
          currency={currency}
          min={0}
          max={MOST_AMOUNT}
          value={amount}
          onChange={(value) => setTyped({ ...typed, [code]: value })}
          autoFocus
        />
        {amount !== null && amount < owed && (
          <Banner tone="accent">
            <FormattedMessage
              id="credit.under"
              defaultMessage="They owe {owed}. That stays owed, and they can buy nothing until they are within the limit."
              values={{ owed: <Money value={owed} code={code} /> }}
            />
          </Banner>
        )}
        <SubmitButton>
          <FormattedMessage id="people.save" defaultMessage="Save" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
