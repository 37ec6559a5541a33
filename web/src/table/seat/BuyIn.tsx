import { useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useMe } from "../../api/session";
import { useFormatAmount } from "../../money/Figure";
import { AskForChips } from "../../people/AskForChips";
import { connection } from "../../socket/connection";
import { AmountField, Banner, Button, Checkbox, Dialog, Form, SubmitButton } from "../../ui";
import { useTable } from "../context";
import { rememberedWishes } from "../wishes";

interface BuyInProps {
  label: string;
  least: number;
  most: number | null;
  /** What is offered first, as far as the range and the wallet allow. */
  usual: number;
  submit: ReactNode;
  onBuy: (amount: number) => Promise<void>;
  children?: ReactNode;
}

function BuyInForm({ label, least, most, usual, submit, onBuy, children }: BuyInProps) {
  const { currency } = useTable();
  const format = useFormatAmount(currency);
  const wallet = useMe().wallets[currency.code] ?? 0;
  const top = Math.min(most ?? Infinity, currency.free ? Infinity : wallet);
  const [chosen, setChosen] = useState<number | null>();
  const amount = chosen === undefined ? Math.max(least, Math.min(usual, top)) : chosen;
  if (top < least)
    return (
      <>
        <Banner tone="accent">
          <FormattedMessage
            id="buyIn.short"
            defaultMessage="You need at least {least}, and your wallet holds {wallet}."
            values={{ least: format(least), wallet: format(wallet) }}
          />
        </Banner>
        <AskForChips />
      </>
    );
  return (
    <Form currency={currency} onSubmit={() => amount !== null && onBuy(amount)}>
      <AmountField
        name="amount"
        label={label}
        currency={currency}
        min={least}
        max={top}
        value={amount}
        onChange={setChosen}
        description={
          currency.free ? (
            <FormattedMessage id="buyIn.free" defaultMessage="Practice chips are free." />
          ) : (
            <FormattedMessage
              id="buyIn.wallet"
              defaultMessage="Your wallet holds {wallet}."
              values={{ wallet: format(wallet) }}
            />
          )
        }
      />
      {least < top && Number.isFinite(top) && (
        <div className="columns">
          <Button onPress={() => setChosen(least)}>
            <FormattedMessage id="buyIn.least" defaultMessage="Min {amount}" values={{ amount: format(least) }} />
          </Button>
          <Button onPress={() => setChosen(top)}>
            <FormattedMessage id="buyIn.most" defaultMessage="Max {amount}" values={{ amount: format(top) }} />
          </Button>
        </div>
      )}
      {children}
      <SubmitButton>{submit}</SubmitButton>
    </Form>
  );
}

const USUAL_BIG_BLINDS = 100;

export function SitDialog({ seat, onClose }: { seat: number | null; onClose: () => void }) {
  const intl = useIntl();
  const { game, settings, hand } = useTable();
  const [wait, setWait] = useState(false);
  async function sit(amount: number) {
    await connection.do(game, {
      type: "sit",
      buy_in: amount,
      seat,
      wait_for_big_blind: wait,
      pays_in: null,
      wishes: rememberedWishes(),
    });
    onClose();
  }
  return (
    <Dialog title={<FormattedMessage id="sit.title" defaultMessage="Take a seat" />} onClose={onClose}>
      <BuyInForm
        label={intl.formatMessage({ id: "sit.buyIn", defaultMessage: "Buy-in" })}
        least={settings.min_buy_in}
        most={settings.max_buy_in}
        usual={USUAL_BIG_BLINDS * settings.big_blind}
        submit={<FormattedMessage id="sit.submit" defaultMessage="Sit down" />}
        onBuy={sit}
      >
        {settings.newcomers_post && hand && (
          <Checkbox
            name="wait"
            label={<FormattedMessage id="sit.wait" defaultMessage="Wait for the big blind" />}
            description={
              <FormattedMessage id="sit.waitHint" defaultMessage="Otherwise you post one to be dealt in at once." />
            }
            value={wait}
            onChange={setWait}
          />
        )}
      </BuyInForm>
    </Dialog>
  );
}

export function AddChipsDialog({ onClose }: { onClose: () => void }) {
  const intl = useIntl();
  const { game, ownSeat, hole, hand, settings } = useTable();
  async function add(amount: number) {
    await connection.do(game, { type: "add-chips", amount });
    onClose();
  }
  const title = <FormattedMessage id="add.title" defaultMessage="Add chips" />;
  return (
    <Dialog title={title} onClose={onClose}>
      {ownSeat?.may_add ? (
        <BuyInForm
          label={intl.formatMessage({ id: "add.amount", defaultMessage: "Chips to add" })}
          least={ownSeat.may_add[0]}
          most={settings.max_buy_in === null ? null : ownSeat.may_add[1]}
          usual={settings.max_buy_in === null ? settings.min_buy_in : ownSeat.may_add[1]}
          submit={title}
          onBuy={add}
        >
          {hole && !hand?.over && (
            <p className="soft small">
              <FormattedMessage id="add.later" defaultMessage="They arrive after this hand." />
            </p>
          )}
        </BuyInForm>
      ) : (
        <p className="soft">
          <FormattedMessage id="add.full" defaultMessage="Your stack is at the table’s maximum." />
        </p>
      )}
    </Dialog>
  );
}
