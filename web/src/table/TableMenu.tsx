import type { ReactNode } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { RoomLinks } from "../app/RoomLinks";
import { ReportButton } from "../cases/ReportButton";
import { HabitOptions } from "../tables/HabitOptions";
import { Checkbox, Dialog } from "../ui";
import { TurnReminder } from "./acting/TurnReminder";
import { useTable } from "./context";
import { prefer, usePreferences } from "./preferences";

const choices = defineMessages({
  sound: { id: "menu.sound", defaultMessage: "Sounds" },
  fourColours: { id: "menu.fourColours", defaultMessage: "Four-colour deck" },
  bigBlinds: { id: "menu.bigBlinds", defaultMessage: "Amounts in big blinds" },
  keys: { id: "menu.keys", defaultMessage: "Keyboard shortcuts" },
});

export function TableMenu({ onClose, children }: { onClose: () => void; children: ReactNode }) {
  const intl = useIntl();
  const preferences = usePreferences();
  const { seating, viewer } = useTable();
  return (
    <Dialog title={<FormattedMessage id="menu.title" defaultMessage="Table options" />} onClose={onClose}>
      <TurnReminder onReturn={onClose} />
      {children}
      <section className="menu-section">
        <h3>
          <FormattedMessage id="menu.device" defaultMessage="On this device" />
        </h3>
        {(Object.keys(choices) as (keyof typeof choices)[]).map((name) => (
          <Checkbox
            key={name}
            name={name}
            label={intl.formatMessage(choices[name])}
            value={preferences[name]}
            onChange={(on) => prefer({ [name]: on })}
          />
        ))}
        <HabitOptions />
      </section>
      <ReportButton seats={seating.seats} viewer={viewer}>
        <TurnReminder onReturn={onClose} />
      </ReportButton>
      <RoomLinks />
    </Dialog>
  );
}
