import { useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import { useSession } from "../../api/session";
import type { Breaks, ProposedRules } from "../../generated/socket";
import { sure } from "../../lobby/StakeFields";
import { Refusal } from "../../refusals/refusal";
import { connection } from "../../socket/connection";
import { TurnReminder } from "../../table/acting/TurnReminder";
import { useCash } from "../../table/cash/context";
import { AmountField, Banner, Dialog, Form, SelectField, SubmitButton } from "../../ui";
import { useNow } from "../clock";
import { blindsName, lengthName } from "../names";
import { useSum } from "../paying";
import { PrizeFields, prizesOf, type PrizeDraft } from "./PrizeFields";
import { breaksName, isShort, windowName } from "./words";
import "./vote.css";

const SMALL_BLINDS = [1, 2, 5, 10, 15, 25, 50, 100, 250, 500, 1000] as const satisfies ProposedRules["small_blind"][];
const MINUTES = [2, 3, 5, 8, 10, 12, 15, 20, 30];
const LEVELS = [1, 2, 3, 4, 5, 6, 8, 10];
const BREAKS: (Breaks | null)[] = [
  null,
  { minutes: 5, every_minutes: 30, at_minute: null },
  { minutes: 5, every_minutes: 60, at_minute: null },
  { minutes: 10, every_minutes: 90, at_minute: null },
  { minutes: 5, every_minutes: null, at_minute: 55 },
  { minutes: 10, every_minutes: null, at_minute: 50 },
];
const WHOLE = { decimals: 0 };
const MOST_CHIPS = 10 ** 6;
/** Ten big blinds of the lowest first level. */
const FEWEST_USUAL_CHIPS = 200;
const USUAL_BIG_BLINDS = 100;

const firstLevels = (levels: number) => ({ levels, minutes: null });

function useDraft() {
  const { settings, currency } = useCash();
  const unit = 10 ** currency.decimals;
  const [draft, setDraft] = useState(() => {
    const buyIn = Math.max(settings.min_buy_in, Math.min(settings.max_buy_in ?? Infinity, 100 * settings.big_blind));
    const chips = Math.min(MOST_CHIPS, Math.max(FEWEST_USUAL_CHIPS, Math.round(buyIn / unit)));
    const small_blind = SMALL_BLINDS.findLast((blind) => 2 * blind * USUAL_BIG_BLINDS <= chips) ?? SMALL_BLINDS[0];
    const prizes: PrizeDraft = { kind: "winner", places: [] };
    const numbers = { minutes: 10, late: 3, rebuys: 0, rebuyLevels: 3, breaks: 0 };
    return { chips: chips as number | null, small_blind, prizes, ...numbers };
  });
  const change = (changed: Partial<typeof draft>) => setDraft({ ...draft, ...changed });
  return { draft, change, buyIn: (draft.chips ?? 0) * unit };
}

type Editing = ReturnType<typeof useDraft>;

interface ChoiceProps extends Editing {
  name: "small_blind" | "minutes" | "late" | "rebuys" | "rebuyLevels" | "breaks";
  label: ReactNode;
  values: readonly number[];
  word: (value: number) => string;
}

function Choice({ draft, change, name, label, values, word }: ChoiceProps) {
  const options = values.map((value) => ({ value, label: word(value) }));
  const choose = (value: number) => change({ [name]: value });
  return <SelectField name={name} label={label} options={options} value={draft[name]} onChange={choose} />;
}

function PlayFields(editing: Editing) {
  const intl = useIntl();
  const sum = useSum(useCash().currency);
  const { draft, change, buyIn } = editing;
  const bigBlind = 2 * draft.small_blind;
  return (
    <>
      <AmountField
        name="stack"
        label={<FormattedMessage id="propose.chips" defaultMessage="Starting chips" />}
        description={
          draft.chips && (
            <FormattedMessage
              id="propose.chipsHint"
              defaultMessage="{depth, plural, one {# big blind} other {# big blinds}}. The buy-in is {buyIn} too, with no fee."
              values={{ buyIn: sum(buyIn), depth: Math.floor(draft.chips / bigBlind) }}
            />
          )
        }
        currency={WHOLE}
        min={bigBlind}
        max={MOST_CHIPS}
        value={draft.chips}
        onChange={(chips) => change({ chips })}
      />
      <div className="columns">
        <Choice
          {...editing}
          name="small_blind"
          label={<FormattedMessage id="propose.blinds" defaultMessage="First blinds" />}
          values={SMALL_BLINDS}
          word={(small_blind) => blindsName(intl, { small_blind, big_blind: 2 * small_blind, ante: 0 })}
        />
        <Choice
          {...editing}
          name="minutes"
          label={<FormattedMessage id="propose.minutes" defaultMessage="Each level" />}
          values={MINUTES}
          word={(minutes) => lengthName(intl, minutes)}
        />
      </div>
    </>
  );
}

function EntryFields(editing: Editing) {
  const intl = useIntl();
  const none = intl.formatMessage({ id: "propose.none", defaultMessage: "None" });
  const span = (levels: number) => (levels ? windowName(intl, firstLevels(levels)) : none);
  return (
    <>
      <div className="columns">
        <Choice
          {...editing}
          name="late"
          label={<FormattedMessage id="propose.late" defaultMessage="Late registration" />}
          values={[0, ...LEVELS]}
          word={span}
        />
        <Choice
          {...editing}
          name="rebuys"
          label={<FormattedMessage id="propose.rebuys" defaultMessage="Rebuys each" />}
          values={[0, 1, 2, 3, 5, 10]}
          word={(count) => (count ? intl.formatNumber(count) : none)}
        />
      </div>
      {editing.draft.rebuys > 0 && (
        <Choice
          {...editing}
          name="rebuyLevels"
          label={<FormattedMessage id="propose.rebuyWindow" defaultMessage="Rebuy window" />}
          values={LEVELS}
          word={span}
        />
      )}
      <Choice
        {...editing}
        name="breaks"
        label={<FormattedMessage id="propose.breaks" defaultMessage="Breaks" />}
        values={[...BREAKS.keys()]}
        word={(index) => breaksName(intl, BREAKS[index] ?? null)}
      />
    </>
  );
}

function Wait() {
  const until = useCash().feed.state.get().parts.place?.may_propose_at ?? 0;
  const minutes = Math.ceil((until - useNow()) / 60_000);
  if (minutes <= 0) return null;
  return (
    <Banner>
      <FormattedMessage
        id="propose.wait"
        defaultMessage="Your last proposal lapsed. You can make another in {minutes, plural, one {# minute} other {# minutes}}."
        values={{ minutes }}
      />
    </Banner>
  );
}

export function ProposeDialog({ onClose }: { onClose: () => void }) {
  const { game, currency } = useCash();
  const { time_zone } = useSession();
  const editing = useDraft();
  const { draft, change, buyIn } = editing;
  async function propose() {
    const { small_blind, minutes, rebuys } = draft;
    const rules: ProposedRules = {
      ...{ small_blind, minutes, rebuys, time_zone },
      chips: sure(draft.chips),
      prizes: prizesOf(draft.prizes),
      late_registration: draft.late ? firstLevels(draft.late) : null,
      rebuy_window: rebuys ? firstLevels(draft.rebuyLevels) : null,
      breaks: BREAKS[draft.breaks] ?? null,
    };
    try {
      await connection.do(game, { type: "propose-tournament", rules });
    } catch (error) {
      throw isShort(error) ? new Refusal("short-for-vote", {}, "stack") : error;
    }
    onClose();
  }
  return (
    <Dialog title={<FormattedMessage id="vote.propose" defaultMessage="Propose a tournament" />} onClose={onClose}>
      <TurnReminder onReturn={onClose} />
      <Wait />
      <Form onSubmit={propose} currency={currency}>
        <PlayFields {...editing} />
        <PrizeFields value={draft.prizes} buyIn={buyIn} onChange={(prizes) => change({ prizes })} />
        <EntryFields {...editing} />
        <p className="soft small">
          <FormattedMessage
            id="propose.explain"
            defaultMessage="Proposing is your yes. If most agree, stacks go back to the wallets and those who said yes pay the buy-in."
          />
        </p>
        <SubmitButton>
          <FormattedMessage id="propose.submit" defaultMessage="Put it to the vote" />
        </SubmitButton>
      </Form>
    </Dialog>
  );
}
