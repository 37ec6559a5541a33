import { defineMessages, useIntl } from "react-intl";
import { Checkbox } from "../../ui";
import { termNames } from "../terms";
import { useDraft } from "./draft";
import { flightsOf } from "./formats/fit";
import { NumberSetting, Section, Switch, USUAL_WINDOW, useTerms, WindowFields } from "./fields";

const text = defineMessages({
  title: { id: "newTournament.entries", defaultMessage: "Entries and late registration" },
  late: { id: "newTournament.late", defaultMessage: "Players may join after the start" },
  window: { id: "newTournament.lateWindow", defaultMessage: "For the first" },
  reEntries: { id: "newTournament.reEntries", defaultMessage: "Re-entries for each player" },
  atOnce: { id: "newTournament.atOnce", defaultMessage: "Entries that a player may hold at once" },
  atOnceHint: {
    id: "newTournament.atOnceHint",
    defaultMessage: "They sit at different tables, and merge when there are too few.",
  },
  queue: { id: "newTournament.queue", defaultMessage: "Keep a waiting list when it is full" },
  pause: { id: "newTournament.bubblePause", defaultMessage: "Pause on the bubble" },
  pauseHint: {
    id: "newTournament.bubblePauseHint",
    defaultMessage: "For up to five minutes, so that registration is not cut short.",
  },
});

export function Entries() {
  const intl = useIntl();
  const { draft, change } = useDraft();
  const late = draft.late_registration !== null;
  const scheduled = draft.start === "scheduled";
  const several =
    scheduled &&
    draft.entries_at_once > 1 &&
    intl.formatMessage(
      { id: "newTournament.atOnceGist", defaultMessage: "{count} entries at once" },
      { count: draft.entries_at_once },
    );
  return (
    <Section title={text.title} gist={[several, useTerms()("late"), late && draft.re_entries > 0 && termNames.reEntry]}>
      {scheduled && !draft.live && (
        <NumberSetting name="entries_at_once" label={text.atOnce} hint={text.atOnceHint} min={1} max={8} />
      )}
      <Checkbox
        name="late"
        label={intl.formatMessage(text.late)}
        value={late}
        onChange={(on) => change({ late_registration: on ? USUAL_WINDOW : null })}
      />
      {late && (
        <>
          <WindowFields name="late_registration" label={text.window} />
          <NumberSetting name="re_entries" label={text.reEntries} max={100} />
          <div className="switches">
            <Switch name="waiting_list" label={text.queue} />
            {!flightsOf(draft) && <Switch name="bubble_pause" label={text.pause} hint={text.pauseHint} />}
          </div>
        </>
      )}
    </Section>
  );
}
