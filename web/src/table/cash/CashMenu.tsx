import { FormattedMessage } from "react-intl";
import type { OwnSeat, PlayerCommand } from "../../generated/socket";
import { AddEntry } from "../../speed/Entries";
import { ProposeButton } from "../../tournament/vote/parts";
import { Button } from "../../ui";
import { useCommand, useTable } from "../context";
import { HostButton } from "../host/HostButton";
import { FreeBlinds } from "../seat/FreeBlinds";
import { SitOutOptions, TimeBankOption, TopUpOption } from "../seat/options";
import { WishOptions } from "../WishOptions";
import { useCash } from "./context";

interface MenuProps {
  onAddChips: () => void;
  onHost: () => void;
  onPropose: () => void;
  onClose: () => void;
}

function SeatSection({ seat, onAddChips, onPropose, onClose }: MenuProps & { seat: OwnSeat }) {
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
      <ProposeButton onPress={onPropose} />
      <AddEntry onAdded={onClose} />
      <FreeBlinds seat={seat} />
      <section className="menu-section">
        <h3>
          <FormattedMessage id="menu.seat" defaultMessage="Your seat" />
        </h3>
        {!away && <SitOutOptions seat={seat} />}
        <TopUpOption seat={seat} />
        <TimeBankOption seat={seat} />
      </section>
      <WishOptions />
    </>
  );
}

export function CashMenu(props: MenuProps) {
  const { ownSeat } = useCash();
  return (
    <>
      <HostButton onPress={props.onHost} />
      {ownSeat && <SeatSection seat={ownSeat} {...props} />}
    </>
  );
}
