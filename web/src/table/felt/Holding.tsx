import { Fragment, type CSSProperties } from "react";
import { useIntl } from "react-intl";
import type { HandName, HandView, InHand, Shown, Win } from "../../generated/socket";
import { useTable } from "../context";
import { isHiLo } from "../games";
import { briefHandName, equityText, handName } from "../names";
import { BoardMark, Card, CardBack } from "./Card";
import { lighting } from "./showdown";

export function HoleCards({ hand, player, lit }: { hand: HandView; player: InHand; lit: Win[] }) {
  const intl = useIntl();
  const { viewer, hole, exposed } = useTable();
  const own = player.player === viewer;
  const shown = hand.shown.find(({ seat }) => seat === player.seat)?.cards;
  const cards = shown ?? (own ? hole?.cards : exposed?.[player.seat]);
  const style = { "--count": hand.hole_cards } as CSSProperties;
  if (!cards) {
    const mucked = hand.over && hand.shown.length > 0 && !hand.wins.some(({ seat }) => seat === player.seat);
    const place = hand.players.indexOf(player);
    return (
      <div className={`hole-cards face-down ${player.folded || mucked ? "thrown" : ""}`} style={style}>
        {Array.from({ length: hand.hole_cards }, (_, round) => (
          <CardBack key={round} order={place + round * 2} />
        ))}
      </div>
    );
  }
  const light = lighting(
    hand,
    lit.filter(({ seat }) => seat === player.seat),
  );
  const label = own
    ? intl.formatMessage({ id: "seat.yourCards", defaultMessage: "Your cards" })
    : intl.formatMessage({ id: "seat.shownCards", defaultMessage: "Shown cards" });
  return (
    <div className="hole-cards" style={style} role="group" aria-label={label}>
      {cards.map((card, order) => (
        <Card key={card} card={card} order={order} light={player.folded && !shown ? "dim" : light(card)} />
      ))}
    </div>
  );
}

export function OwnHand({ hand, shown }: { hand: HandView; shown?: Shown }) {
  const intl = useIntl();
  const { hole } = useTable();
  // While a run-out is paced, the shown hand keeps step with the board and the private one does not.
  const { high, low } = shown ?? hole ?? { high: [], low: [] };
  const two = high.length > 1;
  const name = two ? briefHandName : handName;
  const lowCounts = isHiLo(hand.stakes.variant) && Boolean(hand.boards[0]?.length);
  if (high.length === 0) return null;
  return (
    <p className={`own-hand ${two && lowCounts ? "crowded" : ""}`}>
      {high.map((made, board) => (
        <Fragment key={board}>
          <span>
            {two && <BoardMark board={board} />}
            {name(intl, made)}
          </span>
          {low[board] ? (
            <span className="for-low">{name(intl, low[board])}</span>
          ) : (
            lowCounts &&
            !two && <span className="soft">{intl.formatMessage({ id: "seat.noLow", defaultMessage: "No low" })}</span>
          )}
        </Fragment>
      ))}
    </p>
  );
}

/** What an opponent showed and did not win with, as far as two lines go. The results name the rest. */
export function BeatenHand({ hand, shown }: { hand: HandView; shown: Shown }) {
  const intl = useIntl();
  const two = hand.boards.length > 1;
  const beaten = (half: (HandName | null)[], forLow: boolean) =>
    half.flatMap((made, board) => {
      const won = hand.wins.some((win) => win.seat === shown.seat && win.board === board && win.low === forLow);
      return made && !won ? { made, board } : [];
    });
  return [...beaten(shown.high, false), ...(two ? [] : beaten(shown.low, true))].map(({ made, board }, line) => (
    <span key={line} className={`beaten ${made.category === "low" ? "for-low" : ""}`} title={handName(intl, made)}>
      {two && <BoardMark board={board} />}
      {briefHandName(intl, made)}
    </span>
  ));
}

export function Equity({ hand, equity }: { hand: HandView; equity: number }) {
  const intl = useIntl();
  const leads = hand.shown.every((other) => (other.equity ?? 0) <= equity);
  return (
    <span className={`seat-tag tag-equity ${leads ? "leads" : ""}`}>
      <span className="unseen">{intl.formatMessage({ id: "seat.equity", defaultMessage: "Equity" })} </span>
      {equityText(intl, equity)}
    </span>
  );
}
