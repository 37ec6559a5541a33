import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import type { CurrencyResults, SettledUp } from "../generated/http";
import { useAction } from "../people/useAction";
import { change } from "../staff/desk";
import { useOnce } from "../staff/useOnce";
import { Banner, Button, Checkbox, Dialog, Disclosure, Form, SubmitButton } from "../ui";
import { Overlap, Payments } from "./Payments";
import type { Period } from "./period";

interface SettleUpProps {
  sheet: CurrencyResults;
  query: Period & { game?: string };
}

export function SettleUp({ sheet, query }: SettleUpProps) {
  const cashier = useMe().permissions.includes("move-chips");
  // The payments as they were when the cashier looked, whatever comes in meanwhile.
  const [seen, setSeen] = useState<CurrencyResults>();
  const due = sheet.payments.length > 0;
  const playing = sheet.players.filter((line) => line.in_play !== 0).length;
  return (
    <section className="stack">
      <h3>
        <FormattedMessage id="results.whoPays" defaultMessage="Who pays whom" />
      </h3>
      {sheet.overlaps && <Overlap />}
      {playing > 0 && (
        <Banner tone="accent">
          <FormattedMessage
            id="results.playing"
            defaultMessage="{playing, plural, one {# player has} other {# players have}} chips still in play, which count when the sitting or tournament ends. Until then the house stands in for them. Closing a table cashes everyone out."
            values={{ playing }}
          />
        </Banner>
      )}
      {due && <Payments payments={sheet.payments} code={sheet.currency} />}
      {!due && sheet.settlements.length === 0 && (
        <p className="soft">
          <FormattedMessage id="results.nothingDue" defaultMessage="Nothing to pay." />
        </p>
      )}
      {due && cashier && !sheet.overlaps && (
        <Button icon="check" onPress={() => setSeen(sheet)}>
          <FormattedMessage id="settle.title" defaultMessage="Mark as settled" />
        </Button>
      )}
      {sheet.settlements.map((settled) => (
        <Settled key={settled.id} settled={settled} code={sheet.currency} mayUndo={cashier} />
      ))}
      {seen && <SettleDialog sheet={seen} query={query} onClose={() => setSeen(undefined)} />}
    </section>
  );
}

function SettleDialog({ sheet, query, onClose }: SettleUpProps & { onClose: () => void }) {
  const once = useOnce();
  const [inWallets, setInWallets] = useState(false);
  const title = useIntl().formatMessage({ id: "settle.title", defaultMessage: "Mark as settled" });
  async function settle() {
    const payments = sheet.payments.map(({ payer, payee, amount }) => ({ payer, payee, amount }));
    const body = { ...query, currency: sheet.currency, payments, in_wallets: inWallets };
    await once((id) => answer(api.POST("/api/settlements", { body: { id, ...body } })));
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={settle}>
        <p className="soft">
          <FormattedMessage
            id="settle.what"
            defaultMessage="This records that {count, plural, one {the payment has} other {all # payments have}} been made. Results for this period, and for longer ones, will not ask again."
            values={{ count: sheet.payments.length }}
          />
        </p>
        <Checkbox
          name="in_wallets"
          label={<FormattedMessage id="settle.wallets" defaultMessage="Square the wallets too" />}
          description={
            <FormattedMessage
              id="settle.walletsHint"
              defaultMessage="Winners are debited what they were paid, and losers are credited what they paid."
            />
          }
          value={inWallets}
          onChange={setInWallets}
        />
        <SubmitButton>{title}</SubmitButton>
      </Form>
    </Dialog>
  );
}

function Settled({ settled, code, mayUndo }: { settled: SettledUp; code: string; mayUndo: boolean }) {
  const { id, at, author, in_wallets, payments } = settled;
  const undo = useAction(() => change(answer(api.DELETE("/api/settlements/{id}", { params: { path: { id } } }))));
  return (
    <Disclosure
      title={
        <FormattedMessage
          id="settle.done"
          defaultMessage="Settled on {at, date, medium} at {at, time, short}"
          values={{ at }}
        />
      }
      gist={
        <FormattedMessage
          id="settle.by"
          defaultMessage="Recorded by {author}{wallets, select, true {, with the wallets squared} other {}}"
          values={{ author, wallets: String(in_wallets) }}
        />
      }
    >
      <Payments payments={payments} code={code} />
      {mayUndo && (
        <Button isPending={undo.isPending} onPress={() => undo.mutate()}>
          <FormattedMessage id="settle.undo" defaultMessage="Undo" />
        </Button>
      )}
    </Disclosure>
  );
}
