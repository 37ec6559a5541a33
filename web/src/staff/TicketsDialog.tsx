import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useCurrency } from "../api/session";
import type { IssueTickets, MemberRow } from "../generated/http";
import { CurrencyField, Money } from "../money/currencies";
import { ticketKinds } from "../people/Tickets";
import { AmountField, Dialog, Form, SelectField, SubmitButton } from "../ui";
import { CountField } from "./CountField";
import { MOST_AMOUNT } from "../money/amount";
import { useOnce } from "./useOnce";

const KINDS: IssueTickets["kind"][] = ["free-blind", "tournament", "twister"];

export function TicketsDialog({ member, onClose }: { member: MemberRow; onClose: () => void }) {
  const intl = useIntl();
  const [kind, setKind] = useState<IssueTickets["kind"]>("free-blind");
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
          body: { id, kind, value, currency: code, count, days },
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
          defaultMessage="Tickets for {nickname}"
          values={{ nickname: member.nickname }}
        />
      }
      onClose={onClose}
    >
      <Form onSubmit={issue} currency={currency}>
        <SelectField
          name="kind"
          label={<FormattedMessage id="issue.kind" defaultMessage="Kind" />}
          options={KINDS.map((value) => ({ value, label: intl.formatMessage(ticketKinds[value]) }))}
          value={kind}
          onChange={setKind}
        />
        <CurrencyField value={code} onChange={choose} />
        <AmountField
          key={code}
          name="value"
          label={<FormattedMessage id="issue.value" defaultMessage="Value of each" />}
          description={
            <FormattedMessage
              id="issue.valueHint"
              defaultMessage="Exactly {kind, select, tournament {a tournament’s buy-in and fee together} twister {a Twister’s buy-in} other {a table’s small blind, its big blind, or the two together}}."
              values={{ kind }}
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
