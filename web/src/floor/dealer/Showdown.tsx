import { FormattedMessage, useIntl } from "react-intl";
import type { LiveHandView } from "../../generated/socket";
import { useKeys } from "../../table/acting/useKeys";
import { briefHandName } from "../../table/names";
import { unshown, useDealing } from "./context";
import { Tap } from "./Tap";

interface ShowdownProps {
  hand: LiveHandView;
  /** Whose cards the deck takes next. */
  showing?: number;
  onShow: (seat: number) => void;
}

export function Showdown({ hand, showing, onShow }: ShowdownProps) {
  const intl = useIntl();
  const dealing = useDealing();
  const { who, enter, halted } = dealing;
  const toShow = unshown(dealing);
  const muck = (seat: number) => enter({ type: "enter-show", seat, cards: [] });
  const next = toShow.find((_, n) => toShow[n - 1] === showing) ?? toShow[0];
  useKeys({
    m: showing === undefined ? undefined : () => muck(showing),
    s: next === undefined ? undefined : () => onShow(next),
  });
  // One who mucks keeps their row, so that no button moves under a finger.
  const mucked = hand.lines.filter(({ kind }) => kind === "muck").map(({ seat }) => seat);
  return (
    <>
      <div role="status">
        <h2>
          <FormattedMessage id="dealer.showdown" defaultMessage="Showdown" />
        </h2>
        <p className="soft">
          <FormattedMessage
            id="dealer.showdownHint"
            defaultMessage="{due, select, true {Enter the board, then each hand.} other {Enter each hand, or muck it.}}"
            values={{ due: String(hand.board.length < hand.board_due) }}
          />
        </p>
      </div>
      <ul className="dealer-hands">
        {hand.players
          .filter(({ out, seat }) => !out || mucked.includes(seat))
          .map(({ seat, out, hand: high }) => (
            <li key={seat} aria-label={who(seat)}>
              <span className="dealer-name">
                {seat + 1} · {who(seat)}
              </span>
              {toShow.includes(seat) ? (
                <>
                  <Tap variant={seat === showing ? "primary" : "plain"} onPress={() => onShow(seat)}>
                    <FormattedMessage id="dealer.show" defaultMessage="Show" />
                  </Tap>
                  <Tap hint={seat === showing ? "M" : undefined} isDisabled={halted} onPress={() => muck(seat)}>
                    <FormattedMessage id="dealer.muck" defaultMessage="Muck" />
                  </Tap>
                </>
              ) : (
                <span className="soft small">
                  {out ? <FormattedMessage id="dealer.mucked" defaultMessage="Mucked" /> : high && briefHandName(intl, high)}
                </span>
              )}
            </li>
          ))}
      </ul>
    </>
  );
}
