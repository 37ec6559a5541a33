import { defineMessages, useIntl } from "react-intl";
import { GameFields } from "../../lobby/GameFields";
import { withUsualLimit } from "../../lobby/form/draft";
import { SelectField, TextField } from "../../ui";
import { termNames } from "../terms";
import { useDraft, type Draft } from "./draft";
import { MOST_PLAYERS, NumberSetting, Section, Switch, useTerms } from "./fields";

const USUAL_MOST = 10_000;

const text = defineMessages({
  title: { id: "newTournament.field", defaultMessage: "Game and players" },
  straight: { id: "newTable.straightOverTrips", defaultMessage: "At Six Plus, a straight beats three of a kind" },
  seats: { id: "newTournament.seats", defaultMessage: "Seats at a table" },
  scheduled: { id: "newTournament.scheduled", defaultMessage: "At a set time" },
  whenFull: { id: "newTournament.whenFull", defaultMessage: "When full" },
  least: { id: "newTournament.least", defaultMessage: "Fewest players" },
  most: { id: "newTournament.most", defaultMessage: "Most players" },
  apiBots: { id: "houseRules.apiBots", defaultMessage: "API bots may play" },
  groups: { id: "houseRules.groups", defaultMessage: "Only for these groups" },
  groupsHint: {
    id: "houseRules.groupsHint",
    defaultMessage: "Separate them with commas. Leave it empty for the whole room.",
  },
});

function GameAndSize() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  return (
    <>
      <GameFields game={draft} onChange={(game) => change(withUsualLimit(game, false))} />
      {draft.variant === "six-plus" && <Switch name="straight_over_trips" label={text.straight} />}
      <div className="columns">
        <NumberSetting name="seats" label={text.seats} min={2} max={10} />
        <SelectField<Draft["start"]>
          name="start"
          label={intl.formatMessage(termNames.start)}
          options={[
            { value: "scheduled", label: intl.formatMessage(text.scheduled) },
            { value: "when-full", label: intl.formatMessage(text.whenFull) },
          ]}
          value={draft.start}
          onChange={(start) => change({ start, max_players: start === "scheduled" ? USUAL_MOST : draft.seats })}
        />
      </div>
      {draft.start === "scheduled" && (
        <div className="columns">
          <NumberSetting name="min_players" label={text.least} min={2} max={MOST_PLAYERS} />
          <NumberSetting name="max_players" label={text.most} min={2} max={MOST_PLAYERS} />
        </div>
      )}
    </>
  );
}

export function Field() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const term = useTerms();
  return (
    <Section title={text.title} gist={[term("game"), term("groups")]}>
      {!draft.twister && <GameAndSize />}
      <TextField
        name="groups"
        label={intl.formatMessage(text.groups)}
        description={intl.formatMessage(text.groupsHint)}
        value={draft.groups}
        onChange={(groups) => change({ groups })}
      />
      {!draft.live && <Switch name="api_bots" label={text.apiBots} />}
    </Section>
  );
}
