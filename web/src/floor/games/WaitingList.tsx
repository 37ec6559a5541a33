import { FormattedMessage, useIntl } from "react-intl";
import type { Guest, LiveGame, LiveTable } from "../../generated/socket";
import { IconButton, toast } from "../../ui";
import { SeatGuest } from "../cage/SeatGuest";
import { DialogButton, FloorDialog, OrderDialog, useShow } from "../dialogs";
import { useDuties } from "../duties";
import { GuestPicker } from "../GuestPicker";
import { freeSeats } from "../places";
import { order, useFloor } from "../useFloor";

export function WaitingList({ game, tables }: { game: LiveGame; tables: LiveTable[] }) {
  const intl = useIntl();
  const show = useShow();
  const may = useDuties();
  const [next] = game.waiting;
  const room = may.cage && tables.some((table) => freeSeats(game, table).length > 0);
  return (
    <div className="floor-list">
      <header className="row spread">
        <h3>
          <FormattedMessage
            id="floor.list.title"
            defaultMessage="{count, plural, =0 {Nobody waiting} other {# waiting}}"
            values={{ count: game.waiting.length }}
          />
        </h3>
        {may.floor && (
          <DialogButton variant="quiet" icon="plus" dialog={<AddToList id={game.id} />}>
            <FormattedMessage id="floor.list.add" defaultMessage="Add" />
          </DialogButton>
        )}
      </header>
      {next && room && (
        <DialogButton variant="primary" dialog={<SeatGuest game={game} guest={next} />}>
          <FormattedMessage id="floor.list.next" defaultMessage="Seat next" />
        </DialogButton>
      )}
      <ol>
        {game.waiting.map((guest, index) => (
          <li key={guest.player}>
            <span className="floor-seat-number">{index + 1}</span>
            {room ? (
              <DialogButton variant="quiet" className="floor-waiter" dialog={<SeatGuest game={game} guest={guest} />}>
                <bdi>{guest.nickname}</bdi>
              </DialogButton>
            ) : (
              <span className="floor-waiter">
                <bdi>{guest.nickname}</bdi>
              </span>
            )}
            {may.floor && (
              <IconButton
                icon="close"
                label={intl.formatMessage({ id: "floor.list.remove", defaultMessage: "Take {name} off the list" }, { name: guest.nickname })}
                onPress={() => show(<TakeOff game={game.id} guest={guest} />)}
              />
            )}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** It stays open, for a queue at the desk. */
function AddToList({ id }: { id: number }) {
  const intl = useIntl();
  const game = useFloor().floor?.games.find((open) => open.id === id);
  async function add(guest: Guest) {
    await order({ type: "join-list", game: id, guest });
    toast(intl.formatMessage({ id: "floor.list.added", defaultMessage: "{name} is on the list." }, { name: guest.nickname }));
  }
  return (
    <FloorDialog
      title={
        <FormattedMessage
          id="floor.list.addTitle"
          defaultMessage="List for {name}: {count} waiting"
          values={{ name: game?.settings.name, count: game?.waiting.length ?? 0 }}
        />
      }
    >
      <GuestPicker onPick={add} />
    </FloorDialog>
  );
}

function TakeOff({ game, guest }: { game: number; guest: Guest }) {
  return (
    <OrderDialog
      danger
      title={<FormattedMessage id="floor.list.remove" defaultMessage="Take {name} off the list" values={{ name: guest.nickname }} />}
      submit={<FormattedMessage id="floor.list.takeOff" defaultMessage="Take off" />}
      command={() => ({ type: "leave-list", game, guest })}
    >
      <p className="soft">
        <FormattedMessage id="floor.list.takeOffHint" defaultMessage="If they join again, they start at the bottom." />
      </p>
    </OrderDialog>
  );
}
