import { defineMessages, useIntl } from "react-intl";
import { Checkbox } from "../../ui";
import { termNames } from "../terms";
import { useDraft } from "./draft";
import { NumberSetting, Section, Switch, USUAL_WINDOW, useTerms, WindowFields } from "./fields";

const text = defineMessages({
  title: { id: "newTournament.entries", defaultMessage: "Late registration and re-entry" },
  late: { id: "newTournament.late", defaultMessage: "Players may join after the start" },
  window: { id: "newTournament.lateWindow", defaultMessage: "For the first" },
  reEntries: { id: "newTournament.reEntries", defaultMessage: "Re-entries for each player" },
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
  return (
    <Section title={text.title} gist={[useTerms()("late"), late && draft.re_entries > 0 && termNames.reEntry]}>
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
            <Switch name="bubble_pause" label={text.pause} hint={text.pauseHint} />
          </div>
        </>
      )}
    </Section>
  );
}
