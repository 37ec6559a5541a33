import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { refreshSession, useSession } from "../api/session";
import type { Currency } from "../generated/http";
import { useCurrencyName } from "../money/currencies";
import { Dialog, Form, SelectField, SubmitButton, TextField } from "../ui";
import { change } from "./desk";

/** With no currency, it adds one. */
export function RateDialog({ currency, onClose }: { currency?: Currency; onClose: () => void }) {
  const intl = useIntl();
  const name = useCurrencyName();
  const { currencies } = useSession();
  const [others] = useState(() =>
    Intl.supportedValuesOf("currency").filter((code) => !currencies.some((known) => known.code === code)),
  );
  const [code, setCode] = useState(
    currency?.code ?? ["EUR", "USD", "GBP"].find((usual) => others.includes(usual)) ?? others[0] ?? "",
  );
  const [rate, setRate] = useState(currency?.rate ?? "");

  async function save() {
    await change(answer(api.PUT("/api/currencies/{code}", { params: { path: { code } }, body: { rate } })));
    await refreshSession();
    onClose();
  }
  const title = currency
    ? intl.formatMessage({ id: "rate.title", defaultMessage: "Rate for {code}" }, { code })
    : intl.formatMessage({ id: "house.addCurrency", defaultMessage: "Add a currency" });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={save}>
        {!currency && (
          <SelectField
            name="code"
            label={<FormattedMessage id="money.currency" defaultMessage="Currency" />}
            description={
              <FormattedMessage
                id="rate.currencyHint"
                defaultMessage="Every member gets a wallet in it, and the house a float. It cannot be removed."
              />
            }
            options={others.map((value) => ({ value, label: `${value} · ${name(value)}` }))}
            value={code}
            onChange={setCode}
          />
        )}
        <TextField
          name="rate"
          label={<FormattedMessage id="rate.label" defaultMessage="Chips for 1 {code}" values={{ code }} />}
          description={
            <FormattedMessage
              id="rate.hint"
              defaultMessage="Players who are seated keep the rate that they sat down at. Leave it empty to allow no exchange."
            />
          }
          className="input figure"
          inputMode="decimal"
          value={rate}
          onChange={setRate}
          autoFocus={Boolean(currency)}
        />
        <SubmitButton>
          <FormattedMessage id="rate.save" defaultMessage="Save" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
