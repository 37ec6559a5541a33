import { defineMessages, useIntl } from "react-intl";
import { TimingFields } from "../../lobby/form/Clocks";
import { Checkbox, FieldGroup } from "../../ui";
import { handForHandNames, termNames } from "../terms";
import { useDraft, type Draft } from "./draft";
import { Section } from "./fields";

const text = defineMessages({ title: { id: "clocks.title", defaultMessage: "Clocks" } });

const STAGES = Object.keys(handForHandNames) as Draft["hand_for_hand"];

export function Pace() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { timing, hand_for_hand } = draft;
  const gist = intl.formatMessage(
    { id: "newTournament.clocksGist", defaultMessage: "{turn} s to act · {bank} s time bank" },
    { turn: timing.turn_seconds, bank: timing.bank_seconds },
  );
  return (
    <Section title={text.title} gist={[!draft.live && gist, hand_for_hand.length > 0 && termNames.handForHand]}>
      {!draft.live && <TimingFields timing={timing} onChange={(to) => change({ timing: to })} />}
      <FieldGroup name="hand_for_hand" label={intl.formatMessage(termNames.handForHand)}>
        {STAGES.map((stage) => (
          <Checkbox
            key={stage}
            name={`hand_for_hand.${stage}`}
            label={intl.formatMessage(handForHandNames[stage])}
            value={hand_for_hand.includes(stage)}
            onChange={(on) =>
              change({ hand_for_hand: STAGES.filter((one) => (one === stage ? on : hand_for_hand.includes(one))) })
            }
          />
        ))}
      </FieldGroup>
    </Section>
  );
}
