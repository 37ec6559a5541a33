import { useState, type CSSProperties } from "react";
import { FormattedMessage, useIntl } from "react-intl";
import type { HandView, Win } from "../../generated/socket";
import { totalPot } from "../acting/sizing";
import { useChips, useTable } from "../context";
import { handName, potName } from "../names";
import { Card, CardRun } from "./Card";
import { Pile } from "./Chips";
import { CARD_GAP, type Layout } from "./layout";
import { at, within } from "./placing";
import { lighting, winningHand } from "./showdown";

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

/** One pot, or its half: who took how much, and with which five cards. */
function Result({ hand, wins, onPoint }: { hand: HandView; wins: [Win, ...Win[]]; onPoint: () => void }) {
  const intl = useIntl();
  const chips = useChips();
  const { feed } = useTable();
  const nicknameIn = (seat: number) =>
    feed.nicknameOf(hand.players.find((player) => player.seat === seat)?.player) ??
    intl.formatMessage({ id: "felt.seatNumber", defaultMessage: "seat {number}" }, { number: seat + 1 });
  const made = winningHand(hand, wins[0]);
  const pot = potName(intl, wins[0].pot, Math.max(...hand.wins.map((win) => win.pot)) + 1);
  const amount = <b className="figure">{chips(wins.reduce((sum, win) => sum + win.amount, 0))}</b>;
  const winners = <b>{intl.formatList(wins.map(({ seat }) => <bdi key={seat}>{nicknameIn(seat)}</bdi>))}</b>;
  return (
    <li onPointerEnter={onPoint}>
      <p>
        <FormattedMessage
          id="felt.result"
          defaultMessage="{pot} {amount} to {winners}"
          values={{ pot, amount, winners }}
        />
      </p>
      {made && (
        <p className="result-hand">
          <span>{handName(intl, made)}</span>
          <CardRun cards={made.cards} />
        </p>
      )}
    </li>
  );
}

function shares(wins: Win[]): [Win, ...Win[]][] {
  const byShare = new Map<string, [Win, ...Win[]]>();
  for (const win of wins.toSorted((a, b) => a.pot - b.pot)) {
    const key = `${win.pot} ${win.board} ${win.low}`;
    byShare.set(key, [win, ...(byShare.get(key) ?? [])]);
  }
  return [...byShare.values()];
}

/** The board, with the pots around it. */
export function Middle({ hand, layout }: { hand: HandView; layout: Layout }) {
  const intl = useIntl();
  const chips = useChips();
  const [litPot, setLitPot] = useState(0);
  const total = totalPot(hand);
  const results = shares(hand.wins);
  return (
    <>
      <Boards hand={hand} layout={layout} lit={hand.wins.filter(({ pot }) => pot === litPot)} />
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
      {hand.over && (
        <ul
          className={`results ${results.length > 2 ? "many" : ""}`}
          style={within(layout.results)}
          tabIndex={0}
          aria-label={intl.formatMessage({ id: "felt.results", defaultMessage: "Results" })}
        >
          {results.map((wins, index) => (
            <Result key={index} hand={hand} wins={wins} onPoint={() => setLitPot(wins[0].pot)} />
          ))}
        </ul>
      )}
    </>
  );
}
