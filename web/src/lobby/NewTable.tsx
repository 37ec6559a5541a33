import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { useLocation } from "wouter";
import { answer, api } from "../api/client";
import { useCurrency } from "../api/session";
import type { Timing } from "../generated/socket";
import { useFormatAmount } from "../money/Figure";
import { AmountField, Checkbox, Dialog, Disclosure, Form, SelectField, SubmitButton, TextField } from "../ui";
import { mostSeats, newDraft, revised, settingsOf, type Draft } from "./draft";
import { GameFields } from "./GameFields";

const labels = defineMessages({
  name: { id: "newTable.name", defaultMessage: "Name" },
  currency: { id: "newTable.currency", defaultMessage: "Played for" },
  chips: { id: "newTable.chips", defaultMessage: "Room chips" },
  practice: { id: "newTable.practice", defaultMessage: "Practice chips" },
  seats: { id: "newTable.seats", defaultMessage: "Seats" },
  bots: { id: "newTable.bots", defaultMessage: "Bots" },
  small_blind: { id: "newTable.smallBlind", defaultMessage: "Small blind" },
  big_blind: { id: "newTable.bigBlind", defaultMessage: "Big blind" },
  ante: { id: "newTable.ante", defaultMessage: "Ante" },
  antes: { id: "newTable.antes", defaultMessage: "Forced bets" },
  none: { id: "newTable.noAnte", defaultMessage: "Blinds" },
  each: { id: "newTable.eachAnte", defaultMessage: "Blinds and antes" },
  "big-blind": { id: "newTable.bigBlindAnte", defaultMessage: "Blinds and a big-blind ante" },
  alone: { id: "newTable.antesAlone", defaultMessage: "Antes alone" },
  min_bet: { id: "newTable.minBet", defaultMessage: "Minimum bet" },
  noMaximum: { id: "newTable.noMaximum", defaultMessage: "None" },
  straight_over_trips: { id: "newTable.straightOverTrips", defaultMessage: "A straight beats three of a kind" },
  min_buy_in: { id: "newTable.minBuyIn", defaultMessage: "Minimum buy-in" },
  max_buy_in: { id: "newTable.maxBuyIn", defaultMessage: "Maximum buy-in" },
  turn_seconds: { id: "newTable.turn", defaultMessage: "Time to act" },
  bank_seconds: { id: "newTable.bank", defaultMessage: "Time bank" },
  pause_ms: { id: "newTable.pause", defaultMessage: "Between hands" },
  newcomers_post: { id: "newTable.post", defaultMessage: "Newcomers post a big blind or wait for it" },
  muck: { id: "newTable.muck", defaultMessage: "Beaten hands stay hidden at showdown" },
  auto_top_up: { id: "newTable.topUp", defaultMessage: "Players may top up automatically" },
  watchers_chat: { id: "newTable.watchers", defaultMessage: "Watchers may chat during a hand" },
  groups: { id: "newTable.groups", defaultMessage: "Only for these groups" },
  groupsHint: {
    id: "newTable.groupsHint",
    defaultMessage: "Separate them with commas. Leave it empty for the whole room.",
  },
});

const MOST_AMOUNT = 10 ** 12;
const SEATS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const ANTES = ["none", "each", "big-blind", "alone"] as const;
const SWITCHES = ["newcomers_post", "muck", "auto_top_up", "watchers_chat"] as const;
const TIMES = {
  turn_seconds: [10, 15, 20, 30, 45, 60, 120, 300],
  bank_seconds: [0, 20, 30, 60, 90],
  pause_ms: [1000, 2500, 4000, 6000],
} satisfies Partial<Record<keyof Timing, number[]>>;

interface Editing {
  draft: Draft;
  change: (change: Partial<Draft>) => void;
}

function Stake({
  name,
  min,
  draft,
  change,
}: Editing & { name: "small_blind" | "big_blind" | "ante" | "min_buy_in" | "max_buy_in"; min: number }) {
  const label = useIntl().formatMessage(labels[name === "big_blind" && draft.antes === "alone" ? "min_bet" : name]);
  const currency = useCurrency(draft.currency);
  return (
    <AmountField
      key={draft.currency}
      name={name}
      label={label}
      currency={currency}
      min={min}
      max={MOST_AMOUNT}
      value={draft[name]}
      onChange={(amount) => change({ [name]: amount })}
    />
  );
}

function Count({ name, counts, draft, change }: Editing & { name: "seats" | "bots"; counts: number[] }) {
  const intl = useIntl();
  const options = counts.map((value) => ({ value, label: intl.formatNumber(value) }));
  return (
    <SelectField
      name={name}
      label={intl.formatMessage(labels[name])}
      options={options}
      value={draft[name]}
      onChange={(count) => change({ [name]: count })}
    />
  );
}

function Time({ name, draft, change }: Editing & { name: keyof typeof TIMES }) {
  const intl = useIntl();
  const options = TIMES[name].map((value) => ({
    value,
    label: intl.formatNumber(name === "pause_ms" ? value / 1000 : value, { style: "unit", unit: "second" }),
  }));
  return (
    <SelectField
      name={`timing.${name}`}
      label={intl.formatMessage(labels[name])}
      options={options}
      value={draft.timing[name]}
      onChange={(time) => change({ timing: { ...draft.timing, [name]: time } })}
    />
  );
}

function Stakes(editing: Editing) {
  const intl = useIntl();
  const { draft, change } = editing;
  const format = useFormatAmount(useCurrency(draft.currency));
  const fixed = draft.limit === "fixed-limit";
  return (
    <>
      <SelectField
        name="antes"
        label={intl.formatMessage(labels.antes)}
        options={ANTES.map((value) => ({ value, label: intl.formatMessage(labels[value]) }))}
        value={draft.antes}
        onChange={(antes) => change({ antes })}
      />
      <div className="columns">
        {draft.antes !== "alone" && <Stake name="small_blind" min={0} {...editing} />}
        <Stake name="big_blind" min={1} {...editing} />
        {draft.antes !== "none" && <Stake name="ante" min={0} {...editing} />}
      </div>
      {fixed && draft.big_blind !== null && (
        <p className="field-hint">
          <FormattedMessage
            id="newTable.bets"
            defaultMessage="A {small}/{big} game: bets are {small} up to the flop, then {big}."
            values={{ small: format(draft.big_blind), big: format(2 * draft.big_blind) }}
          />
        </p>
      )}
      <div className="columns">
        <Stake name="min_buy_in" min={1} {...editing} />
        {fixed ? (
          <TextField
            name="max_buy_in"
            label={intl.formatMessage(labels.max_buy_in)}
            disabled
            value={intl.formatMessage(labels.noMaximum)}
            onChange={() => undefined}
          />
        ) : (
          <Stake name="max_buy_in" min={1} {...editing} />
        )}
      </div>
    </>
  );
}

function RareSettings(editing: Editing) {
  const intl = useIntl();
  const { draft, change } = editing;
  return (
    <Disclosure title={<FormattedMessage id="newTable.more" defaultMessage="More settings" />}>
      <div className="columns">
        <Time name="turn_seconds" {...editing} />
        <Time name="bank_seconds" {...editing} />
      </div>
      <Time name="pause_ms" {...editing} />
      <div>
        {SWITCHES.map((name) => (
          <Checkbox
            key={name}
            name={name}
            label={intl.formatMessage(labels[name])}
            value={draft[name]}
            onChange={(on) => change({ [name]: on })}
          />
        ))}
      </div>
      <TextField
        name="groups"
        label={intl.formatMessage(labels.groups)}
        description={intl.formatMessage(labels.groupsHint)}
        value={draft.groups}
        onChange={(groups) => change({ groups })}
      />
    </Disclosure>
  );
}

export function NewTable({ taken, onClose }: { taken: string[]; onClose: () => void }) {
  const intl = useIntl();
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState<ReadonlySet<string>>(new Set());
  const [draft, setDraft] = useState(() => {
    const numbered = (number: number) =>
      intl.formatMessage({ id: "newTable.numbered", defaultMessage: "Table {number}" }, { number });
    let number = 1;
    while (taken.includes(numbered(number))) number++;
    return newDraft(numbered(number));
  });
  const currency = useCurrency(draft.currency);

  function change(change: Partial<Draft>) {
    setDraft(revised(draft, change, typed));
    setTyped(
      new Set(change.currency ? [...typed].filter((name) => name === "limit") : [...typed, ...Object.keys(change)]),
    );
  }

  async function open() {
    const body = settingsOf(draft);
    if (body) navigate(`/table/${(await answer(api.POST("/api/tables", { body }))).game}?invite`);
  }

  const editing = { draft, change };
  const currencies = (["chips", "practice"] as const).map((value) => ({
    value,
    label: intl.formatMessage(labels[value]),
  }));
  return (
    <Dialog title={<FormattedMessage id="newTable.title" defaultMessage="New table" />} onClose={onClose}>
      <Form onSubmit={open} currency={currency}>
        <TextField
          name="name"
          label={intl.formatMessage(labels.name)}
          required
          maxLength={40}
          value={draft.name}
          onChange={(name) => change({ name })}
        />
        <GameFields game={draft} onChange={change} />
        {draft.variant === "six-plus" && (
          <Checkbox
            name="straight_over_trips"
            label={intl.formatMessage(labels.straight_over_trips)}
            value={draft.straight_over_trips}
            onChange={(straight_over_trips) => change({ straight_over_trips })}
          />
        )}
        <div className="columns">
          <SelectField
            name="currency"
            label={intl.formatMessage(labels.currency)}
            options={currencies}
            value={draft.currency}
            onChange={(code) => change({ currency: code })}
          />
          <div className="columns">
            <Count name="seats" counts={SEATS.filter((seats) => seats <= mostSeats(draft))} {...editing} />
            {currency.free && <Count name="bots" counts={[...Array(draft.seats).keys()]} {...editing} />}
          </div>
        </div>
        <Stakes {...editing} />
        <RareSettings {...editing} />
        <SubmitButton>
          <FormattedMessage id="newTable.submit" defaultMessage="Open table" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
