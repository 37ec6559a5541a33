import type { CSSProperties } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { HandView, Win } from "../../generated/socket";
import { totalPot } from "../acting/sizing";
import { useChips } from "../context";
import { BoardMark, Card } from "./Card";
import { Pile } from "./Chips";
import { Footnotes } from "./Footnotes";
import { BOARD_CARDS, CARD_GAP, type Layout } from "./layout";
import { at, within } from "./placing";
import { lighting } from "./showdown";

const FLOP_CARDS = 3;

function Boards({ hand, layout, lit }: { hand: HandView; layout: Layout; lit: Win[] }) {
  const intl = useIntl();
  const { board: box, cardWidth } = layout;
  const count = hand.boards.length;
  const style = { ...within(box), gap: CARD_GAP, "--card": `${cardWidth}px` };
  return (
    <div className="boards" style={style as CSSProperties}>
      {hand.boards.map((cards, board) => {
        const light = lighting(
          hand,
          lit.filter((win) => win.board === board),
        );
        const rabbit = hand.rabbit[board] ?? [];
        return (
          <div
            key={board}
            className="board"
            role="group"
            aria-label={intl.formatMessage(
              { id: "felt.board", defaultMessage: "{count, plural, =1 {Board} other {Board {number}}}" },
              { count, number: board + 1 },
            )}
          >
            {count > 1 && <BoardMark board={board} />}
            {cards.map((card, index) => (
              <Card key={card} card={card} light={light(card)} order={index < FLOP_CARDS ? index : 0} />
            ))}
            {rabbit.length > 0 && (
              <div
                className="rabbit"
                role="group"
                aria-label={intl.formatMessage({
                  id: "felt.rabbit",
                  defaultMessage: "Rabbit cards, not part of the hand",
                })}
              >
                {rabbit.map((card, order) => (
                  <Card key={card} card={card} order={order} />
                ))}
              </div>
            )}
            {Array.from({ length: BOARD_CARDS - cards.length - rabbit.length }, (_, index) => (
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
      {hand.over ? (
        <Footnotes hand={hand} layout={layout} />
      ) : (
        <p className={`total-pot ${hand.bomb_pot ? "bomb" : ""}`} style={at(layout.total)}>
          <Pile amount={total} />
          <FormattedMessage
            id="felt.total"
            defaultMessage="{bomb, select, true {Bomb pot} other {Pot}} {amount}"
            values={{ bomb: String(hand.bomb_pot), amount: <b className="figure">{chips(total)}</b> }}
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
