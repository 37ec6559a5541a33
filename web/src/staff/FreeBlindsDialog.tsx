import { useState } from "react";
import { FormattedMessage } from "react-intl";
import { answer, api } from "../api/client";
import { useCurrency } from "../api/session";
import type { MemberRow } from "../generated/http";
import { CurrencyField, Money } from "../money/currencies";
import { AmountField, Dialog, Form, SubmitButton } from "../ui";
import { CountField } from "./CountField";
import { MOST_AMOUNT } from "../money/amount";
import { useOnce } from "./useOnce";

export function FreeBlindsDialog({ member, onClose }: { member: MemberRow; onClose: () => void }) {
  const once = useOnce();
  const [code, setCode] = useState("chips");
  const currency = useCurrency(code);
  const [value, setValue] = useState<number | null>(null);
  const [count, setCount] = useState<number | null>(1);
  const [days, setDays] = useState<number | null>(30);

  async function issue() {
    if (value === null || count === null || days === null) return;
    await once((id) =>
      answer(
        api.POST("/api/members/{player}/tickets", {
          params: { path: { player: member.id } },
          body: { id, kind: "free-blind", value, currency: code, count, days },
        }),
      ),
    );
    onClose();
  }
  function choose(other: string) {
    setCode(other);
    setValue(null);
  }
  return (
    <Dialog
      title={
        <FormattedMessage
          id="issue.title"
          defaultMessage="Free Blinds for {nickname}"
          values={{ nickname: member.nickname }}
        />
      }
      onClose={onClose}
    >
      <Form onSubmit={issue} currency={currency}>
        <CurrencyField value={code} onChange={choose} />
        <AmountField
          key={code}
          name="value"
          label={<FormattedMessage id="issue.value" defaultMessage="Value of each" />}
          description={
            <FormattedMessage
              id="issue.valueHint"
              defaultMessage="Exactly a table’s small blind, its big blind, or the two together."
            />
          }
          currency={currency}
          min={1}
          max={MOST_AMOUNT}
          value={value}
          onChange={setValue}
          autoFocus={code === "chips"}
        />
        <div className="columns">
          <CountField
            name="count"
            label={<FormattedMessage id="issue.count" defaultMessage="How many" />}
            min={1}
            max={100}
            value={count}
            onChange={setCount}
          />
          <CountField
            name="days"
            label={<FormattedMessage id="issue.days" defaultMessage="Days to use them" />}
            min={1}
            max={366}
            value={days}
            onChange={setDays}
          />
        </div>
        {value !== null && count !== null && (
          <p className="soft small">
            <FormattedMessage
              id="issue.cost"
              defaultMessage="The house pays {total} now, and gets back what expires."
              values={{ total: <Money value={value * count} code={code} /> }}
            />
          </p>
        )}
        <SubmitButton>
          <FormattedMessage id="issue.submit" defaultMessage="Give" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
