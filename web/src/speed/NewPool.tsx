import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { POOL_DEFAULTS } from "../generated/defaults";
import { Choice, DraftContext, range } from "../lobby/form/controls";
import { settingsOf } from "../lobby/form/fit";
import { ApiBotsField, GroupsField } from "../lobby/form/HouseRules";
import { CurrencyField, NameField, useNewDraft } from "../lobby/form/NewTable";
import { RakeFields } from "../lobby/form/RakeAndJackpot";
import { StakeFields, sure } from "../lobby/StakeFields";
import { Checkbox, Dialog, Disclosure, Form, SelectField, SubmitButton } from "../ui";

const text = defineMessages({
  seats: { id: "newPool.seats", defaultMessage: "Seats at a table" },
  entries: { id: "newPool.entries", defaultMessage: "Most entries for one player" },
});

/** Enough that a table is ready however fast one person folds. */
const BOTS_A_SEAT = 4;

export function NewPool({ taken, onClose }: { taken: string[]; onClose: () => void }) {
  const intl = useIntl();
  const [, navigate] = useLocation();
  const numbered = (number: number) =>
    intl.formatMessage({ id: "newPool.numbered", defaultMessage: "Speed {number}" }, { number });
  const { draft, change } = useNewDraft(numbered, taken, { seats: POOL_DEFAULTS.seats });
  const [entries, setEntries] = useState<number>(POOL_DEFAULTS.entries);
  const [withBots, setWithBots] = useState(true);

  async function open() {
    const { name, currency, small_blind, big_blind, min_buy_in, max_buy_in, seats, groups, rake } = settingsOf(draft);
    const body = {
      ...POOL_DEFAULTS,
      ...{ name, currency, small_blind, big_blind, min_buy_in, seats, groups, rake, entries },
      api_bots: draft.api_bots,
      max_buy_in: sure(max_buy_in),
      bots: draft.currency.free && withBots ? BOTS_A_SEAT * seats : 0,
    };
    const { game } = await answer(api.POST("/api/pools", { body }));
    navigate(`/table/${game}${body.bots ? "" : "?invite"}`);
  }

  return (
    <Dialog title={<FormattedMessage id="newPool.title" defaultMessage="New Speed pool" />} onClose={onClose}>
      <Form onSubmit={open} currency={draft.currency}>
        <DraftContext value={{ draft, change }}>
          <NameField />
          <div className="columns">
            <CurrencyField />
            <Choice name="seats" label={text.seats} values={range(2, 10)} />
          </div>
          {draft.currency.free && (
            <Checkbox
              name="bots"
              label={<FormattedMessage id="newPool.bots" defaultMessage="Fill the tables with bots" />}
              value={withBots}
              onChange={setWithBots}
            />
          )}
          <StakeFields stakes={draft} antes="none" limit="no-limit" currency={draft.currency} onChange={change} />
          <Disclosure title={<FormattedMessage id="newPool.more" defaultMessage="Entries, groups and rake" />}>
            <SelectField
              name="entries"
              label={intl.formatMessage(text.entries)}
              options={range(1, 16).map((value) => ({ value, label: intl.formatNumber(value) }))}
              value={entries}
              onChange={setEntries}
            />
            <GroupsField />
            <ApiBotsField />
            <RakeFields />
          </Disclosure>
        </DraftContext>
        <SubmitButton>
          <FormattedMessage id="newPool.submit" defaultMessage="Open pool" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
