import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { RoomLinks } from "../app/RoomLinks";
import type { OwnSeat, PlayerCommand } from "../generated/socket";
import { AddEntry } from "../speed/Entries";
import { HabitOptions } from "../tables/HabitOptions";
import { Button, Checkbox, Dialog } from "../ui";
import { TurnReminder } from "./acting/TurnReminder";
import { useCommand, useTable } from "./context";
import { HostButton } from "./host/HostButton";
import { prefer, usePreferences } from "./preferences";
import { FreeBlinds } from "./seat/FreeBlinds";
import { AutomaticOptions, SitOutOptions } from "./seat/options";
import { WishOptions } from "./WishOptions";

const choices = defineMessages({
  sound: { id: "menu.sound", defaultMessage: "Sounds" },
  fourColours: { id: "menu.fourColours", defaultMessage: "Four-colour deck" },
  bigBlinds: { id: "menu.bigBlinds", defaultMessage: "Amounts in big blinds" },
  keys: { id: "menu.keys", defaultMessage: "Keyboard shortcuts" },
});

interface MenuProps {
  onAddChips: () => void;
  onHost: () => void;
  onClose: () => void;
}

function SeatSection({ seat, onAddChips, onClose }: MenuProps & { seat: OwnSeat }) {
  const send = useCommand();
  const away = useTable().seating.seats.some((view) => view.seat === seat.seat && view.status === "away");
  const closeAfter = (command: PlayerCommand) => () => void send(command).then(onClose);
  return (
    <>
      <div className="columns menu-actions">
        <Button icon="chips" onPress={onAddChips}>
          <FormattedMessage id="menu.add" defaultMessage="Add chips" />
        </Button>
        <Button icon="minus" isDisabled={away} onPress={closeAfter({ type: "sit-out", when: "now" })}>
          <FormattedMessage id="menu.sitOut" defaultMessage="Sit out now" />
        </Button>
        <Button icon="leave" onPress={closeAfter({ type: "leave" })}>
          <FormattedMessage id="menu.leave" defaultMessage="Leave table" />
        </Button>
      </div>
      <AddEntry onAdded={onClose} />
      <FreeBlinds seat={seat} />
      <section className="menu-section">
        <h3>
          <FormattedMessage id="menu.seat" defaultMessage="Your seat" />
        </h3>
        {!away && <SitOutOptions seat={seat} />}
        <AutomaticOptions seat={seat} />
      </section>
      <WishOptions />
    </>
  );
}

export function TableMenu(props: MenuProps) {
  const intl = useIntl();
  const preferences = usePreferences();
  const { ownSeat } = useTable();
  return (
    <Dialog title={<FormattedMessage id="menu.title" defaultMessage="Table options" />} onClose={props.onClose}>
      <TurnReminder onReturn={props.onClose} />
      <HostButton onPress={props.onHost} />
      {ownSeat && <SeatSection seat={ownSeat} {...props} />}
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
      <RoomLinks />
    </Dialog>
  );
}
