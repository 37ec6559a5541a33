import { FormattedMessage, useIntl } from "react-intl";
import { useCurrency } from "../../api/session";
import type { LiveHandView, LiveSeat } from "../../generated/socket";
import { useFormatAmount } from "../../money/Figure";
import { CardRun } from "../../table/felt/Card";
import { handName } from "../../table/names";

interface HandVersionProps {
  hand: LiveHandView;
  code: string;
  /** For names, while the players are still there. */
  seats?: LiveSeat[];
}

/** A hand as it stood: its board, the hands that were shown, and who won what. */
export function HandVersion({ hand, code, seats = [] }: HandVersionProps) {
  const intl = useIntl();
  const format = useFormatAmount(useCurrency(code));
  const won = (at: number) => hand.wins.reduce((sum, { seat, amount }) => sum + (seat === at ? amount : 0), 0);
  return (
    <ul className="floor-hand">
      {hand.board.length > 0 && (
        <li>
          <span>
            <FormattedMessage id="floor.hand.board" defaultMessage="Board" />
          </span>
          <CardRun cards={hand.board} />
        </li>
      )}
      {hand.players
        .filter(({ seat, cards }) => cards.length > 0 || won(seat) > 0)
        .map(({ seat, cards, hand: made }) => (
          <li key={seat}>
            <bdi>
              {seats.find((taken) => taken.seat === seat)?.guest.nickname ??
                intl.formatMessage({ id: "floor.hand.seat", defaultMessage: "Seat {seat}" }, { seat: seat + 1 })}
            </bdi>
            <CardRun cards={cards} />
            {made && <span className="soft">{handName(intl, made)}</span>}
            {won(seat) > 0 && (
              <strong className="figure">
                <FormattedMessage id="floor.hand.wins" defaultMessage="wins {amount}" values={{ amount: format(won(seat)) }} />
              </strong>
            )}
          </li>
        ))}
    </ul>
  );
}

/** The dealer's entries. Those from `changedFrom` on are not in the other version. */
export function Entries({ hand, code, changedFrom }: HandVersionProps & { changedFrom: number }) {
  const format = useFormatAmount(useCurrency(code));
  return (
    <ol className="floor-entries">
      {hand.lines.map(({ kind, seat, amount, cards }, index) => {
        const Mark = index < changedFrom ? "span" : "mark";
        return (
          <li key={index}>
            <Mark>
              <FormattedMessage
                id="floor.hand.entry"
                defaultMessage="{kind, select, fold {Seat {seat} folds} check {Seat {seat} checks} call {Seat {seat} calls {amount}} bet {Seat {seat} bets {amount}} raise {Seat {seat} raises to {amount}} board {Board} show {Seat {seat} shows} muck {Seat {seat} mucks} award {Pot {pot} is awarded to seat {seat}} jackpot {The jackpot is confirmed} other {A ruling}}"
                values={{ kind, seat: (seat ?? 0) + 1, amount: format(amount), pot: amount + 1 }}
              />
            </Mark>{" "}
            <CardRun cards={cards} />
          </li>
        );
      })}
    </ol>
  );
}
