import { useEffect, useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { queries } from "../api/queries";
import { useMe } from "../api/session";
import type { Adjustment, Currency, HouseAccount } from "../generated/http";
import { useCashierCurrencies, useCurrencyName } from "../money/currencies";
import { Figure } from "../money/Figure";
import { Loaded } from "../people/Loaded";
import { Statements } from "../people/Statement";
import { Button } from "../ui";
import { AdjustDialog } from "./AdjustDialog";
import { RateDialog } from "./RateDialog";
import { StaffPage } from "./StaffPage";
import { REFRESH_MS, useHouseAccounts } from "./useHouseAccounts";

const STATEMENT = ["staff", "house", "statement"];

export default function House() {
  const accounts = useHouseAccounts();
  useEffect(() => {
    const timer = setInterval(() => void queries.invalidateQueries({ queryKey: STATEMENT }), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  const currencies = useCashierCurrencies();
  const owner = useMe().permissions.includes("run-room");
  const [adding, setAdding] = useState(false);
  return (
    <StaffPage>
      <div className="row spread">
        <p className="soft small">
          <FormattedMessage
            id="house.purpose"
            defaultMessage="The house takes the rake, banks the house games, and pays for all-in cash-outs, tickets and jackpot seeds."
          />
        </p>
        {owner && (
          <Button icon="plus" onPress={() => setAdding(true)}>
            <FormattedMessage id="house.addCurrency" defaultMessage="Add a currency" />
          </Button>
        )}
      </div>
      <Loaded query={accounts}>
        {(all) => (
          <div className="house-accounts">
            {currencies.map((currency) => (
              <Account key={currency.code} currency={currency} all={all} owner={owner} />
            ))}
          </div>
        )}
      </Loaded>
      <section className="stack">
        <h2>
          <FormattedMessage id="account.statement" defaultMessage="Statement" />
        </h2>
        <Statements
          queryKey={STATEMENT}
          csv="/api/house/statement.csv"
          read={(query) => answer(api.GET("/api/house/statement", { params: { query } }))}
        />
      </section>
      {adding && <RateDialog onClose={() => setAdding(false)} />}
    </StaffPage>
  );
}

function Account({ currency, all, owner }: { currency: Currency; all: HouseAccount[]; owner: boolean }) {
  const intl = useIntl();
  const name = useCurrencyName()(currency.code);
  const [dialog, setDialog] = useState<Adjustment["direction"] | "rate">();
  const close = () => setDialog(undefined);
  const account = all.find((each) => each.currency === currency.code);
  if (!account) return null;
  return (
    <section className="panel stack" aria-label={name}>
      <dl className="figures">
        <div>
          <dt>{name}</dt>
          <dd>
            <Figure value={account.balance} currency={currency} />
          </dd>
        </div>
      </dl>
      <Facts account={account} currency={currency} />
      {owner && (
        <div className="row">
          <Button onPress={() => setDialog("credit")}>
            <FormattedMessage id="member.credit" defaultMessage="Credit" />
          </Button>
          <Button onPress={() => setDialog("debit")}>
            <FormattedMessage id="member.debit" defaultMessage="Debit" />
          </Button>
          {currency.code !== "chips" && (
            <Button onPress={() => setDialog("rate")}>
              <FormattedMessage id="house.setRate" defaultMessage="Set rate" />
            </Button>
          )}
        </div>
      )}
      {dialog === "rate" && <RateDialog currency={currency} onClose={close} />}
      {(dialog === "credit" || dialog === "debit") && (
        <AdjustDialog
          holder={intl.formatMessage({ id: "house.holder", defaultMessage: "the house" })}
          balances={Object.fromEntries(all.map((each) => [each.currency, each.balance]))}
          direction={dialog}
          firstCurrency={currency.code}
          send={(body) => answer(api.POST("/api/house/adjustments", { body }))}
          onClose={close}
        />
      )}
    </section>
  );
}

function Facts({ account, currency }: { account: HouseAccount; currency: Currency }) {
  const intl = useIntl();
  const { code, rate } = currency;
  return (
    <dl className="house-facts small">
      <dt>
        <FormattedMessage id="house.rate" defaultMessage="Rate" />
      </dt>
      <dd>
        <FormattedMessage
          id="house.rateIs"
          defaultMessage="{kind, select, own {The room’s own} none {Not exchanged} other {1 {code} = {rate} chips}}"
          values={{
            kind: code === "chips" ? "own" : rate === null ? "none" : "set",
            code,
            rate: intl.formatNumber(Number(rate), { maximumFractionDigits: 10 }),
          }}
        />
      </dd>
      <dt>
        <FormattedMessage id="house.tickets" defaultMessage="Set aside for tickets" />
      </dt>
      <dd>
        <Figure value={account.tickets} currency={currency} />
      </dd>
      <dt>
        <FormattedMessage id="house.exchanged" defaultMessage="Net taken in exchange" />
      </dt>
      <dd>
        <Figure value={account.exchanged} currency={currency} />
      </dd>
      <dt>
        <FormattedMessage id="house.cage" defaultMessage="Net taken at the live cage" />
      </dt>
      <dd>
        <Figure value={account.cage} currency={currency} />
      </dd>
    </dl>
  );
}
