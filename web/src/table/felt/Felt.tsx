import { useState, type ReactNode } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { Win } from "../../generated/socket";
import { useTable } from "../context";
import { useSize } from "../useSize";
import { Callouts } from "./Callouts";
import { chairsOf } from "./chairs";
import { Bet, Flights } from "./Chips";
import { layOut, spotOf, type Layout } from "./layout";
import { Middle } from "./Middle";
import { at, within } from "./placing";
import { Results } from "./Results";
import { EmptySeat, Seat } from "./Seat";
import "./felt.css";
import "./extras.css";
import "../../speed/speed.css";

interface FeltProps {
  /** Given when the viewer may take a seat. */
  onSit?: (seat: number) => void;
  /** Where the board would be, while there is no hand. */
  idle: ReactNode;
  /** A lasting line under the board, in place of the dealer's calls. */
  awaited?: ReactNode;
  /** Beside a seat's name. */
  markOf?: (seat: number) => ReactNode;
  /** Where the viewer goes from table to table, this tells one from the next. */
  visit?: string | number;
  /** Whether a few players are spread round the felt, with no gaps for empty seats. */
  spread?: boolean;
  /** What lies in the corners. */
  children?: ReactNode;
}

/** `chairs` are the seats that have a place, clockwise. */
function Stage({ layout, chairs, ...slots }: FeltProps & { layout: Layout; chairs: number[] }) {
  const { onSit, idle, awaited, markOf, visit, children } = slots;
  const intl = useIntl();
  const { seating, hand, ownSeat } = useTable();
  const [pointing, setPointing] = useState<{ hand: number; wins: Win[] | null }>();
  const pointed = pointing?.hand === hand?.number ? pointing?.wins : null;
  // The table does not turn under a player who has just lost their seat.
  const [bottom, setBottom] = useState(ownSeat?.seat ?? 0);
  if (ownSeat && ownSeat.seat !== bottom) setBottom(ownSeat.seat);
  // A dead button's seat may have no place, and then it lies with the player before, who acts last.
  const chairOf = (seat: number) => chairs.findLastIndex((chair) => chair <= seat);
  const spot = (seat: number) => spotOf(layout, chairOf(seat), Math.max(chairs.indexOf(bottom), 0));
  return (
    <div
      className={`stage ${layout.height > layout.width ? "tall" : ""} ${visit === undefined ? "" : "new-table"}`}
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
        <div className="idle" style={within(layout.board)}>
          {idle}
        </div>
      )}
      {hand?.over && (
        <Results hand={hand} box={layout.results} onPoint={(wins) => setPointing({ hand: hand.number, wins })} />
      )}
      {chairs.map((seat) => {
        const view = seating.seats.find((taken) => taken.seat === seat);
        const bet = hand?.over ? 0 : hand?.players.find((player) => player.seat === seat)?.bet;
        return (
          <div key={seat}>
            {view ? (
              <Seat
                view={view}
                place={spot(seat).plate}
                middle={layout.total}
                lit={pointed ?? hand?.wins ?? []}
                mark={markOf?.(seat)}
              />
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
      <Callouts hand={hand} layout={layout} awaited={awaited} />
      {children}
      <Flights pot={layout.total} spotOf={spot} />
    </div>
  );
}

export function Felt(slots: FeltProps) {
  const [room, measure] = useSize();
  const { seating, hand } = useTable();
  const chairs = chairsOf(seating, hand, slots.spread ?? false);
  return (
    <div className="felt-room" ref={measure}>
      {room && room.width * room.height > 0 && (
        <Stage key={slots.visit} layout={layOut(chairs.length, room, hand?.boards.length)} chairs={chairs} {...slots} />
      )}
    </div>
  );
}
