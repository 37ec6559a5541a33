import { useState } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { Win } from "../../generated/socket";
import { useInPool } from "../../speed/useInPool";
import { useCashTable, useGame, useTable } from "../context";
import { gameName, stakesName } from "../games";
import { useSize } from "../useSize";
import { Callouts } from "./Callouts";
import { Bet, Flights } from "./Chips";
import { Corners } from "./Corners";
import { layOut, spotOf, type Layout } from "./layout";
import { Middle } from "./Middle";
import { at, within } from "./placing";
import { Results } from "./Results";
import { EmptySeat, Seat } from "./Seat";
import "./felt.css";
import "./extras.css";

interface FeltProps {
  /** Given when the viewer may take a seat. */
  onSit?: (seat: number) => void;
}

function Idle({ layout }: { layout: Layout }) {
  const intl = useIntl();
  const { settings, currency, seating } = useTable();
  const game = useGame();
  const paused = useCashTable()?.paused;
  const pool = useInPool();
  const ready = seating.seats.filter(({ status }) => status === "playing" || status === "waiting").length;
  return (
    <div className="idle" style={within(layout.board)}>
      <strong>
        {paused ? (
          <FormattedMessage id="felt.paused" defaultMessage="Paused by the host" />
        ) : pool && ready === 0 ? (
          <FormattedMessage id="speed.title" defaultMessage="Speed Poker" />
        ) : ready < 2 ? (
          <FormattedMessage id="felt.waiting" defaultMessage="Waiting for players" />
        ) : (
          <FormattedMessage id="felt.shuffling" defaultMessage="Shuffling" />
        )}
      </strong>
      <FormattedMessage
        id="felt.game"
        defaultMessage="{game} · {stakes}"
        values={{ game: gameName(intl, game), stakes: stakesName(intl, { ...settings, ...game }, currency) }}
      />
    </div>
  );
}

function Stage({ layout, onSit, arrives }: FeltProps & { layout: Layout; arrives: boolean }) {
  const intl = useIntl();
  const { seating, hand, ownSeat } = useTable();
  const [pointing, setPointing] = useState<{ hand: number; wins: Win[] | null }>();
  const pointed = pointing?.hand === hand?.number ? pointing?.wins : null;
  const spot = (seat: number) => spotOf(layout, seat, ownSeat?.seat ?? 0);
  return (
    <div
      className={`stage ${layout.height > layout.width ? "tall" : ""} ${arrives ? "new-table" : ""}`}
      style={{ width: layout.width, height: layout.height, scale: String(layout.scale) }}
    >
      <div className="felt" style={within(layout.felt)} />
      {hand ? (
        <Middle
          key={hand.number}
          hand={hand}
          layout={layout}
          lit={pointed ?? hand.wins.filter(({ pot }) => pot === 0)}
        />
      ) : (
        <Idle layout={layout} />
      )}
      {hand?.over && (
        <Results hand={hand} box={layout.results} onPoint={(wins) => setPointing({ hand: hand.number, wins })} />
      )}
      {layout.spots.map((_, seat) => {
        const view = seating.seats.find((taken) => taken.seat === seat);
        const bet = hand?.over ? 0 : hand?.players.find((player) => player.seat === seat)?.bet;
        return (
          <div key={seat}>
            {view ? (
              <Seat view={view} place={spot(seat).plate} middle={layout.total} lit={pointed ?? hand?.wins ?? []} />
            ) : (
              onSit && <EmptySeat seat={seat} place={spot(seat).plate} onSit={() => onSit(seat)} />
            )}
            {bet ? <Bet key={bet} amount={bet} spot={spot(seat)} /> : null}
          </div>
        );
      })}
      {hand && (
        <span
          className={`dealer-button ${hand.over ? "lifted" : ""}`}
          style={at(spot(hand.button).button)}
          role="img"
          aria-label={intl.formatMessage(
            { id: "felt.button", defaultMessage: "Dealer button, seat {number}" },
            { number: hand.button + 1 },
          )}
        >
          <FormattedMessage id="felt.buttonLetter" defaultMessage="D" />
        </span>
      )}
      <Callouts hand={hand} layout={layout} />
      <Corners />
      <Flights pot={layout.total} spotOf={spot} />
    </div>
  );
}

export function Felt({ onSit }: FeltProps) {
  const [room, measure] = useSize();
  const { seating, hand } = useTable();
  // In a Speed pool each hand is at another table.
  const table = useInPool() && hand?.number;
  return (
    <div className="felt-room" ref={measure}>
      {room && room.width * room.height > 0 && (
        <Stage
          key={table}
          arrives={table !== undefined}
          layout={layOut(seating.size, room, hand?.boards.length)}
          onSit={onSit}
        />
      )}
    </div>
  );
}
