import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../../api/client";
import { useCurrency } from "../../api/session";
import type { Bonus, Campaign } from "../../generated/http";
import { MOST_AMOUNT } from "../../money/amount";
import { CurrencyField } from "../../money/currencies";
import { ticketKinds } from "../../people/Tickets";
import { CountField } from "../../staff/CountField";
import { change } from "../../staff/desk";
import { useOnce } from "../../staff/useOnce";
import { AmountField, Checkbox, Dialog, Form, SelectField, SubmitButton, TextField } from "../../ui";
import { CampaignGames, linesOf } from "./CampaignGames";

const KINDS: Bonus["kind"][] = ["tournament", "twister", "free-blind"];

interface Draft {
  name: string;
  kind: Bonus["kind"];
  currency: string;
  games: string;
  value: number | null;
  budget: number | null;
  days: number | null;
  /** Undefined if points cannot buy a ticket. */
  price: number | null | undefined;
  open: boolean;
}

function draftOf(campaign: Campaign | undefined): Draft {
  const { name = "", kind = "tournament", currency = "chips", games = [], days = 30, price } = campaign?.bonus ?? {};
  const [value, budget, open] = [campaign?.bonus.value ?? null, campaign?.budget ?? null, campaign?.open ?? true];
  return { name, kind, currency, games: games.join("\n"), value, budget, days, price: price ?? undefined, open };
}

/** What its tickets are is fixed once a campaign has begun. */
export function CampaignDialog({ campaign, onClose }: { campaign?: Campaign; onClose: () => void }) {
  const intl = useIntl();
  const once = useOnce();
  const [draft, setDraft] = useState(draftOf(campaign));
  const set = (changed: Partial<Draft>) => setDraft((last) => ({ ...last, ...changed }));
  const { name, kind, value, budget, days, open } = draft;
  const currency = useCurrency(draft.currency);
  const amount = { currency, min: 1, max: MOST_AMOUNT };

  async function save() {
    if (value === null || budget === null || days === null) return;
    const terms = { budget, games: linesOf(draft.games), price: draft.price ?? null };
    if (campaign) {
      const params = { path: { id: campaign.bonus.campaign } };
      await change(answer(api.PUT("/api/campaigns/{id}", { params, body: { ...terms, open } })));
    } else {
      const body = { ...terms, name, kind, value, days, currency: currency.code };
      await once((id) => answer(api.POST("/api/campaigns", { body: { id, ...body } })));
    }
    onClose();
  }
  return (
    <Dialog
      title={campaign ? name : <FormattedMessage id="campaign.new" defaultMessage="New campaign" />}
      onClose={onClose}
    >
      <Form onSubmit={save} currency={currency}>
        {!campaign && (
          <>
            <TextField
              name="name"
              required
              maxLength={40}
              label={<FormattedMessage id="season.name" defaultMessage="Name" />}
              value={name}
              onChange={(name) => set({ name })}
            />
            <SelectField
              name="kind"
              label={<FormattedMessage id="issue.kind" defaultMessage="Kind" />}
              options={KINDS.map((value) => ({ value, label: intl.formatMessage(ticketKinds[value]) }))}
              value={kind}
              onChange={(kind) => set({ kind })}
            />
            <CurrencyField
              value={currency.code}
              onChange={(code) => set({ currency: code, value: null, budget: null })}
            />
          </>
        )}
        <CampaignGames
          kind={kind}
          currency={currency.code}
          value={draft.games}
          onChange={(games) => set({ games })}
          onPrice={(price) => set({ value: value ?? price })}
        />
        {!campaign && (
          <div className="columns">
            <AmountField
              name="value"
              label={<FormattedMessage id="issue.value" defaultMessage="Value of each" />}
              description={
                <FormattedMessage
                  id="campaign.valueHint"
                  defaultMessage="{kind, select, tournament {The buy-in and fee} twister {The most for a buy-in} other {A blind, or both}}"
                  values={{ kind }}
                />
              }
              {...amount}
              value={value}
              onChange={(value) => set({ value })}
            />
            <CountField
              name="days"
              label={<FormattedMessage id="issue.days" defaultMessage="Days to use them" />}
              min={1}
              max={90}
              value={days}
              onChange={(days) => set({ days })}
            />
          </div>
        )}
        <AmountField
          name="budget"
          label={<FormattedMessage id="campaign.budget" defaultMessage="Budget" />}
          description={
            <FormattedMessage
              id="campaign.budgetHint"
              defaultMessage="{count, plural, =0 {} one {Enough for one ticket in all. } other {Enough for # tickets in all. }}The house pays as each is given."
              values={{ count: value && budget ? Math.floor(budget / value) : 0 }}
            />
          }
          {...amount}
          value={budget}
          onChange={(budget) => set({ budget })}
        />
        <Checkbox
          name="for_points"
          label={<FormattedMessage id="campaign.forPoints" defaultMessage="Offer its tickets for promotion points" />}
          value={draft.price !== undefined}
          onChange={(on) => set({ price: on ? 100 : undefined })}
        />
        {draft.price !== undefined && (
          <CountField
            name="price"
            label={<FormattedMessage id="campaign.price" defaultMessage="Points for a ticket" />}
            min={1}
            max={1_000_000}
            value={draft.price}
            onChange={(price) => set({ price })}
          />
        )}
        {campaign && (
          <Checkbox
            name="closed"
            label={<FormattedMessage id="campaign.closed" defaultMessage="Closed" />}
            description={
              <FormattedMessage
                id="campaign.closedHint"
                defaultMessage="Closing it ends its missions for good. Tickets that are out stay good."
              />
            }
            value={!open}
            onChange={(closed) => set({ open: !closed })}
          />
        )}
        <SubmitButton>
          <FormattedMessage
            id="campaign.save"
            defaultMessage="{fresh, select, true {Start the campaign} other {Save}}"
            values={{ fresh: String(!campaign) }}
          />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
