import { defineMessages, useIntl } from "react-intl";
import { Checkbox } from "../../ui";
import { termNames } from "../terms";
import { useDraft } from "./draft";
import {
  MOST_LEVELS,
  NumberField,
  NumberSetting,
  Section,
  Switch,
  USUAL_WINDOW,
  useTerms,
  WindowFields,
} from "./fields";

const text = defineMessages({
  title: { id: "newTournament.rebuysTitle", defaultMessage: "Rebuys and add-on" },
  allow: { id: "newTournament.allowRebuys", defaultMessage: "Allow rebuys" },
  rebuys: { id: "newTournament.rebuys", defaultMessage: "Rebuys for each player" },
  window: { id: "newTournament.rebuyWindow", defaultMessage: "During the first" },
  short: { id: "newTournament.rebuyShort", defaultMessage: "Also at or under the starting stack" },
  addOn: { id: "newTournament.addOn", defaultMessage: "Offer an add-on" },
  price: { id: "newTournament.addOnPrice", defaultMessage: "Price" },
  chips: { id: "newTournament.addOnChips", defaultMessage: "Chips" },
  after: { id: "newTournament.addOnAfter", defaultMessage: "After level" },
});

function AddOn() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { add_on } = draft;
  const usual = { price: draft.buy_in, chips: draft.stack, after_level: draft.rebuy_window?.levels ?? 4 };
  return (
    <>
      <Checkbox
        name="add_on"
        label={intl.formatMessage(text.addOn)}
        value={add_on !== null}
        onChange={(on) => change({ add_on: on ? usual : null })}
      />
      {add_on && (
        <div className="columns">
          <NumberField
            name="add_on.price"
            label={intl.formatMessage(text.price)}
            unit={draft.currency}
            value={add_on.price}
            onChange={(price) => change({ add_on: { ...add_on, price } })}
          />
          <NumberField
            name="add_on.chips"
            label={intl.formatMessage(text.chips)}
            min={1}
            value={add_on.chips}
            onChange={(chips) => change({ add_on: { ...add_on, chips } })}
          />
          <NumberField
            name="add_on.after_level"
            label={intl.formatMessage(text.after)}
            min={1}
            max={MOST_LEVELS}
            value={add_on.after_level}
            onChange={(after_level) => change({ add_on: { ...add_on, after_level } })}
          />
        </div>
      )}
    </>
  );
}

export function Rebuys() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const term = useTerms();
  const allowed = draft.rebuys !== 0;
  return (
    <Section title={text.title} gist={[(allowed || !draft.add_on) && term("rebuys"), draft.add_on && termNames.addOn]}>
      <Checkbox
        name="rebuying"
        label={intl.formatMessage(text.allow)}
        value={allowed}
        onChange={(on) => change({ rebuys: on ? 3 : 0, rebuy_window: draft.rebuy_window ?? USUAL_WINDOW })}
      />
      {allowed && (
        <>
          <NumberSetting name="rebuys" label={text.rebuys} min={1} max={100} />
          <WindowFields name="rebuy_window" label={text.window} />
          <Switch name="rebuy_when_short" label={text.short} />
        </>
      )}
      <AddOn />
    </Section>
  );
}
