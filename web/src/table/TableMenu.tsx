import { useState } from "react";
import { defineMessages, FormattedMessage, useIntl } from "react-intl";
import { answer, api } from "../api/client";
import { useMe } from "../api/session";
import { RoomLinks } from "../app/RoomLinks";
import type { OwnSeat, PlayerCommand } from "../generated/socket";
import { HabitOptions } from "../tables/HabitOptions";
import { Banner, Button, Checkbox, Dialog, Form, SubmitButton } from "../ui";
import { TurnReminder } from "./acting/TurnReminder";
import { useCommand, useTable } from "./context";
import { prefer, usePreferences } from "./preferences";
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

function CloseTable({ onClose }: Pick<MenuProps, "onClose">) {
  const { game } = useTable();
  const [asked, setAsked] = useState(false);
  if (!asked)
    return (
      <Button variant="danger" onPress={() => setAsked(true)}>
        <FormattedMessage id="menu.close" defaultMessage="Close this table" />
      </Button>
    );
  return (
    <Form onSubmit={() => answer(api.DELETE("/api/tables/{game}", { params: { path: { game } } })).then(onClose)}>
      <Banner>
        <FormattedMessage
          id="menu.closeHint"
          defaultMessage="The hand in play finishes, then everyone’s chips go back to their wallets."
        />
      </Banner>
      <SubmitButton variant="danger" size="regular" autoFocus>
        <FormattedMessage id="menu.closeSure" defaultMessage="Close it for everyone" />
      </SubmitButton>
    </Form>
  );
}

export function TableMenu(props: MenuProps) {
  const intl = useIntl();
  const preferences = usePreferences();
  const { ownSeat, closing } = useTable();
  const { permissions } = useMe();
  return (
    <Dialog title={<FormattedMessage id="menu.title" defaultMessage="Table options" />} onClose={props.onClose}>
      <TurnReminder onReturn={props.onClose} />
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
      {permissions.includes("run-tables") && !closing && <CloseTable onClose={props.onClose} />}
      <RoomLinks />
    </Dialog>
  );
}
