import type { CSSProperties } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { HandView, Win } from "../../generated/socket";
import { totalPot } from "../acting/sizing";
import { useChips } from "../context";
import { Card } from "./Card";
import { Pile } from "./Chips";
import { CARD_GAP, type Layout } from "./layout";
import { at, within } from "./placing";
import { lighting } from "./showdown";

const BOARD_CARDS = 5;
const FLOP_CARDS = 3;

function Boards({ hand, layout, lit }: { hand: HandView; layout: Layout; lit: Win[] }) {
  const intl = useIntl();
  const { board: box, cardWidth } = layout;
  const count = hand.boards.length;
  const style = { ...within(box), gap: CARD_GAP, "--card": `${(cardWidth - (count - 1) * CARD_GAP) / count}px` };
  return (
    <div className="boards" style={style as CSSProperties}>
      {hand.boards.map((cards, board) => {
        const light = lighting(
          hand,
          lit.filter((win) => win.board === board),
        );
        return (
          <div
            key={board}
            className="board"
            role="group"
            aria-label={intl.formatMessage({ id: "felt.board", defaultMessage: "Board" })}
          >
            {cards.map((card, index) => (
              <Card key={card} card={card} light={light(card)} order={index < FLOP_CARDS ? index : 0} />
            ))}
            {Array.from({ length: BOARD_CARDS - cards.length }, (_, index) => (
              <span key={index} className="card-place" />
            ))}
          </div>
        );
      })}
    </div>
  );
}

/** The board, with the pots around it. */
export function Middle({ hand, layout, lit }: { hand: HandView; layout: Layout; lit: Win[] }) {
  const intl = useIntl();
  const chips = useChips();
  const total = totalPot(hand);
  return (
    <>
      <Boards hand={hand} layout={layout} lit={lit} />
      {!hand.over && (
        <p className="total-pot" style={at(layout.total)}>
          <Pile amount={total} />
          <FormattedMessage
            id="felt.total"
            defaultMessage="Pot {amount}"
            values={{ amount: <b className="figure">{chips(total)}</b> }}
          />
        </p>
      )}
      {!hand.over && hand.pots.length > 1 && (
        <ul
          className="pots"
          style={within(layout.pots)}
          tabIndex={0}
          aria-label={intl.formatMessage({ id: "felt.pots", defaultMessage: "Pots" })}
        >
          {hand.pots.map((amount, pot) => (
            <li key={pot}>
              {pot === 0 ? (
                <FormattedMessage id="felt.main" defaultMessage="Main" />
              ) : (
                <FormattedMessage id="felt.side" defaultMessage="Side {pot}" values={{ pot }} />
              )}
              <b className="figure">{chips(amount, 6)}</b>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
