import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import type { Level } from "../../generated/socket";
import { Button, Checkbox, FieldGroup, IconButton } from "../../ui";
import { blindsName } from "../names";
import { termNames } from "../terms";
import { useDraft } from "./draft";
import { MOST_CHIPS, MOST_LEVELS, MOST_MINUTES, NumberField, NumberSetting, Section } from "./fields";

const text = defineMessages({
  title: { id: "newTournament.blinds", defaultMessage: "Chips and blinds" },
  small_blind: { id: "newTournament.smallBlind", defaultMessage: "Small blind" },
  big_blind: { id: "newTournament.bigBlind", defaultMessage: "Big blind" },
  ante: { id: "levels.ante", defaultMessage: "Ante" },
  minutes: { id: "newTournament.minutes", defaultMessage: "Minutes" },
});

const COLUMNS = [
  ["small_blind", 0, MOST_CHIPS],
  ["big_blind", 1, MOST_CHIPS],
  ["ante", 0, MOST_CHIPS],
  ["minutes", 1, MOST_MINUTES],
] as const;

function LevelRows({ levels, onChange }: { levels: Level[]; onChange: (levels: Level[]) => void }) {
  const intl = useIntl();
  return (
    <div className="level-rows">
      {COLUMNS.map(([name]) => (
        <span key={name} className="heading" aria-hidden>
          {intl.formatMessage(text[name])}
        </span>
      ))}
      {levels.map((level, index) => (
        <div key={index} className="level-row">
          <span aria-hidden>{index + 1}</span>
          {COLUMNS.map(([name, min, max]) => (
            <NumberField
              key={name}
              name={`structure.levels.${index}.${name}`}
              label={
                <span className="unseen">
                  <FormattedMessage
                    id="newTournament.ofLevel"
                    defaultMessage="{what}, level {level}"
                    values={{ what: intl.formatMessage(text[name]), level: index + 1 }}
                  />
                </span>
              }
              min={min}
              max={max}
              value={level[name]}
              onChange={(value) => onChange(levels.with(index, { ...level, [name]: value }))}
            />
          ))}
          <IconButton
            icon="close"
            label={intl.formatMessage(
              { id: "newTournament.removeLevel", defaultMessage: "Remove level {level}" },
              { level: index + 1 },
            )}
            isDisabled={levels.length === 1}
            onPress={() => onChange(levels.toSpliced(index, 1))}
          />
        </div>
      ))}
    </div>
  );
}

function doubled({ small_blind, big_blind, ante, minutes }: Level): Level {
  return { small_blind: 2 * small_blind, big_blind: 2 * big_blind, ante: 2 * ante, minutes };
}

export function Blinds() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const { structure } = draft;
  const { levels } = structure;
  const [first] = levels;
  if (!first) return null;
  const setLevels = (to: Level[]) => change({ structure: { ...structure, levels: to } });
  const gist = intl.formatMessage(
    { id: "newTournament.blindsGist", defaultMessage: "{stack, number} each · from {blinds} · {minutes} min levels" },
    { stack: draft.stack, blinds: blindsName(intl, first), minutes: first.minutes },
  );
  return (
    <Section title={text.title} gist={[gist]}>
      <div className="columns">
        <NumberSetting name="stack" label={termNames.stack} min={1} />
        <NumberField
          name="minutes"
          label={<FormattedMessage id="newTournament.levelMinutes" defaultMessage="Minutes a level" />}
          min={1}
          max={MOST_MINUTES}
          value={first.minutes}
          onChange={(minutes) => setLevels(levels.map((level) => ({ ...level, minutes })))}
        />
      </div>
      <FieldGroup
        name="structure.levels"
        label={<FormattedMessage id="newTournament.levels" defaultMessage="Levels" />}
        description={
          <FormattedMessage id="newTournament.ladder" defaultMessage="After the last, the blinds rise by themselves." />
        }
      >
        <LevelRows levels={levels} onChange={setLevels} />
        <Button
          size="compact"
          icon="plus"
          isDisabled={levels.length >= MOST_LEVELS}
          onPress={() => setLevels([...levels, doubled(levels.at(-1) ?? first)])}
        >
          <FormattedMessage id="newTournament.addLevel" defaultMessage="Add a level" />
        </Button>
      </FieldGroup>
      {levels.some(({ ante }) => ante) && (
        <Checkbox
          name="structure.big_blind_ante"
          label={<FormattedMessage id="newTournament.bigBlindAnte" defaultMessage="Only the big blind pays the ante" />}
          value={structure.big_blind_ante}
          onChange={(on) => change({ structure: { ...structure, big_blind_ante: on } })}
        />
      )}
    </Section>
  );
}
