import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useCurrency } from "../api/session";
import type { NetWinnings, SanctionFile } from "../generated/http";
import { MOST_AMOUNT } from "../money/amount";
import { CurrencyField, Money } from "../money/currencies";
import { Loaded } from "../people/Loaded";
import { useOnce } from "../staff/useOnce";
import { AmountField, Banner, Dialog, Form, SelectField, SubmitButton, TextField } from "../ui";
import { effects, orders, type Kind } from "./kinds";
import { Repayments, type Share } from "./Repayments";
import type { Subject } from "./Sanctions";

interface Props {
  subject: Subject;
  kind: Kind;
  file: SanctionFile;
  onClose: () => void;
}

const BAR_DAYS = [1, 7, 30, 90, 365];
const MILD: Kind[] = ["clear", "lift-bar", "forgive-debt", "ask-documents", "documents-settled"];

export function SanctionDialog(props: Props) {
  const intl = useIntl();
  const { player, nickname, caseId, hands = [] } = props.subject;
  // Offering the same sum again would take it, and repay it, twice.
  const [taken] = useState(() =>
    props.file.restraints.decisions.find((it) => it.kind === "take-back" && it.case === caseId),
  );
  const won = useQuery({
    queryKey: ["winnings", props.kind, player, hands],
    queryFn: async () => {
      if (props.kind !== "take-back" || hands.length === 0 || taken) return [];
      const body = { hands: hands.map(({ game, number }) => ({ game, number })) };
      return answer(api.POST("/api/members/{player}/winnings", { params: { path: { player } }, body }));
    },
    gcTime: 0,
  });
  const title = intl.formatMessage(
    { id: "sanction.title", defaultMessage: "{nickname}: {order}" },
    { nickname, order: intl.formatMessage(orders[props.kind]) },
  );
  return (
    <Dialog title={title} onClose={props.onClose}>
      <p className="soft">{intl.formatMessage(effects[props.kind])}</p>
      {props.kind === "take-back" && taken && (
        <Banner tone="accent">
          <FormattedMessage
            id="sanction.takenAlready"
            defaultMessage="Winnings were already taken back in this case, on {at, date, medium}. Enter only what is still to be taken."
            values={{ at: taken.at }}
          />
        </Banner>
      )}
      <Loaded query={won}>{(found) => <Order {...props} won={found} />}</Loaded>
    </Dialog>
  );
}

function suggestion(kind: Kind, file: SanctionFile, won: NetWinnings[], code: string) {
  const here = won.find((it) => it.currency === code);
  const refunds = file.tournaments.filter((it) => it.currency === code).reduce((sum, it) => sum + it.refundable, 0);
  const amount = kind === "forfeit" ? refunds : kind === "forgive-debt" ? file.restraints.debts[code] : here?.amount;
  return { code, amount: amount ?? null, shares: (here?.losers ?? []) as Share[] };
}

function Order({
  subject: { player, caseId, suspects = [] },
  kind,
  file,
  won,
  onClose,
}: Props & { won: NetWinnings[] }) {
  const intl = useIntl();
  const once = useOnce();
  const first = kind === "forgive-debt" ? Object.keys(file.restraints.debts)[0] : won[0]?.currency;
  const [money, setMoney] = useState(() => suggestion(kind, file, won, first ?? "chips"));
  const [days, setDays] = useState(7);
  const [tournament, setTournament] = useState(file.tournaments[0]?.id ?? "");
  const [reason, setReason] = useState("");
  const currency = useCurrency(money.code);
  const bars = kind === "bar" || kind === "bar-multi-player";
  const takes = kind === "forfeit" || kind === "take-back";
  const short = (money.amount ?? 0) - Math.max(0, file.wallets[money.code] ?? 0);

  async function decide() {
    const repay = money.shares.flatMap((it) => (it.amount ? [{ player: it.player, amount: it.amount }] : []));
    const terms = {
      days: (bars && days) || null,
      tournament: kind === "disqualify" ? tournament : null,
      currency: money.code,
      amount: money.amount ?? 0,
      repay,
    };
    await once((id) =>
      answer(
        api.POST("/api/members/{player}/sanctions", {
          params: { path: { player } },
          body: { id, kind, reason, case: caseId, ...terms },
        }),
      ),
    );
    onClose();
  }
  const term = (count: number) =>
    intl.formatMessage(
      { id: "sanction.days", defaultMessage: "{count, plural, =0 {For good} one {# day} other {# days}}" },
      { count },
    );
  return (
    <Form onSubmit={decide} currency={currency}>
      {bars && (
        <SelectField
          name="days"
          label={<FormattedMessage id="sanction.term" defaultMessage="For how long" />}
          options={[...BAR_DAYS, 0].map((value) => ({ value, label: term(value) }))}
          value={days}
          onChange={setDays}
        />
      )}
      {kind === "disqualify" && (
        <SelectField
          name="tournament"
          label={<FormattedMessage id="sanction.tournament" defaultMessage="Tournament" />}
          options={file.tournaments.map(({ id, name, played_at: at }) => ({
            value: id,
            label: at
              ? intl.formatMessage(
                  { id: "sanction.tournamentOver", defaultMessage: "{name}, {at, date, medium} (season points only)" },
                  { name, at },
                )
              : name,
          }))}
          value={tournament}
          onChange={setTournament}
        />
      )}
      {(takes || kind === "forgive-debt") && (
        <>
          <CurrencyField value={money.code} onChange={(code) => setMoney(suggestion(kind, file, won, code))} />
          <AmountField
            key={money.code}
            name="amount"
            label={<FormattedMessage id="adjust.amount" defaultMessage="Amount" />}
            description={
              won.length > 0 && (
                <FormattedMessage id="sanction.workedOut" defaultMessage="Worked out from the case’s cash hands." />
              )
            }
            currency={currency}
            min={kind === "forfeit" ? 0 : 1}
            max={MOST_AMOUNT}
            value={money.amount}
            onChange={(amount) => setMoney({ ...money, amount })}
          />
        </>
      )}
      {kind === "take-back" && (
        <Repayments
          from={player}
          suspects={suspects}
          currency={currency}
          shares={money.shares}
          onChange={(shares) => setMoney({ ...money, shares })}
        />
      )}
      {takes && short > 0 && (
        <Banner>
          <FormattedMessage
            id="sanction.short"
            defaultMessage="Their wallet is {short} short. That is booked as a debt, and repaid from whatever reaches it."
            values={{ short: <Money key="short" value={short} code={money.code} /> }}
          />
        </Banner>
      )}
      <TextField
        name="reason"
        label={<FormattedMessage id="adjust.reason" defaultMessage="Reason" />}
        description={
          <FormattedMessage
            id="sanction.reasonHint"
            defaultMessage="They read it, with your name. Do not say who reported them."
          />
        }
        required
        value={reason}
        onChange={setReason}
      />
      <SubmitButton variant={MILD.includes(kind) ? "primary" : "danger"}>
        {intl.formatMessage(orders[kind])}
      </SubmitButton>
    </Form>
  );
}
