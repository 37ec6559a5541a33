import type { ReactNode } from "react";
import { FormattedMessage, useIntl, type MessageDescriptor } from "react-intl";
import type { Window } from "../../generated/socket";
import type { Currency } from "../../money/amount";
import { AmountField, Checkbox, Disclosure, SelectField } from "../../ui";
import { useSum } from "../paying";
import { terms } from "../terms";
import { isComplete, settingsOf, useDraft, type Draft } from "./draft";

export const MOST_CHIPS = 10 ** 9;
export const MOST_MINUTES = 1440;
export const MOST_LEVELS = 200;
export const MOST_PLAYERS = 20_000;
const WHOLE = { decimals: 0 };

type NameOf<Value> = { [Name in keyof Draft]-?: Draft[Name] extends Value ? Name : never }[keyof Draft];

interface Labelled {
  label: MessageDescriptor;
  hint?: MessageDescriptor;
}

interface Ranged {
  min?: number;
  max?: number;
  /** Whole numbers unless this is given. */
  unit?: Currency;
}

interface NumberProps extends Ranged {
  name: string;
  label: ReactNode;
  description?: ReactNode;
  value: number;
  onChange: (value: number) => void;
}

export function NumberField({ value, onChange, unit = WHOLE, max = MOST_CHIPS, ...field }: NumberProps) {
  return (
    <AmountField
      key={unit.decimals}
      {...field}
      currency={unit}
      max={max}
      value={Number.isNaN(value) ? null : value}
      onChange={(typed) => onChange(typed ?? NaN)}
    />
  );
}

export function NumberSetting({ name, label, hint, ...range }: Labelled & Ranged & { name: NameOf<number> }) {
  const intl = useIntl();
  const { draft, change } = useDraft();
  return (
    <NumberField
      {...range}
      name={name}
      label={intl.formatMessage(label)}
      description={hint && intl.formatMessage(hint)}
      value={draft[name]}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

export function Switch({ name, label, hint }: Labelled & { name: NameOf<boolean> }) {
  const intl = useIntl();
  const { draft, change } = useDraft();
  return (
    <Checkbox
      name={name}
      label={intl.formatMessage(label)}
      description={hint && intl.formatMessage(hint)}
      value={draft[name]}
      onChange={(on) => change({ [name]: on })}
    />
  );
}

interface ChoiceProps<Value extends string> extends Labelled {
  name: string;
  names: Record<Value, MessageDescriptor>;
  /** Those on offer, if not all. */
  values?: readonly Value[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string>({ label, hint, names, values, ...field }: ChoiceProps<Value>) {
  const intl = useIntl();
  const offered = values ?? (Object.keys(names) as Value[]);
  return (
    <SelectField
      {...field}
      label={intl.formatMessage(label)}
      description={hint && intl.formatMessage(hint)}
      options={offered.map((value) => ({ value, label: intl.formatMessage(names[value] as MessageDescriptor) }))}
    />
  );
}

export const USUAL_WINDOW: Window = { levels: 4, minutes: null };

export function WindowFields({ name, label }: Labelled & { name: "late_registration" | "rebuy_window" }) {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { levels, minutes } = draft[name] ?? USUAL_WINDOW;
  const unit = levels === null ? "minutes" : "levels";
  return (
    <div className="columns">
      <NumberField
        name={name}
        label={intl.formatMessage(label)}
        min={1}
        max={unit === "levels" ? MOST_LEVELS : MOST_MINUTES}
        value={levels ?? minutes ?? NaN}
        onChange={(length) => change({ [name]: { levels: null, minutes: null, [unit]: length } })}
      />
      <SelectField
        name={`${name}.unit`}
        label={<FormattedMessage id="newTournament.countedIn" defaultMessage="Counted in" />}
        options={[
          { value: "levels", label: intl.formatMessage({ id: "newTournament.levels", defaultMessage: "Levels" }) },
          { value: "minutes", label: intl.formatMessage({ id: "newTournament.minutes", defaultMessage: "Minutes" }) },
        ]}
        value={unit}
        onChange={(to) => change({ [name]: to === "levels" ? USUAL_WINDOW : { levels: null, minutes: 60 } })}
      />
    </div>
  );
}

/** The terms as the tournament's page will put them. */
export function useTerms(): (term: keyof typeof terms) => string | null | false {
  const intl = useIntl();
  const { draft } = useDraft();
  const sum = useSum(draft.currency);
  const settings = settingsOf(draft);
  return (term) => terms[term](intl, settings, sum);
}

type Gist = (MessageDescriptor | string | null | false)[];

/** Settings that are folded away under a line that sums them up. */
export function Section({ title, gist, children }: { title: MessageDescriptor; gist: Gist; children: ReactNode }) {
  const intl = useIntl();
  const words = gist.flatMap((part) => (part && typeof part === "object" ? intl.formatMessage(part) : part || []));
  const line = isComplete(settingsOf(useDraft().draft)) ? words.join(" · ") : "…";
  return (
    <Disclosure title={intl.formatMessage(title)} gist={line}>
      {children}
    </Disclosure>
  );
}

/** In place of a section that the rest of the draft rules out. */
export function Unavailable({ title, why }: { title: MessageDescriptor; why: MessageDescriptor }) {
  const intl = useIntl();
  return (
    <p className="unavailable">
      {intl.formatMessage(title)}
      <small>{intl.formatMessage(why)}</small>
    </p>
  );
}
