import type { CSSProperties } from "react";
import { useIntl } from "react-intl";
import { cardName, indexOf } from "../names";
import { usePreferences } from "../preferences";
import type { Light } from "./showdown";
import "./card.css";

// Each in a square of 24.
const SUITS: Record<string, string> = {
  s: "M12 1c3 4.9 10.2 8.2 10.2 13.7a5 5 0 0 1-8.9 3.1c.2 2.2 1 3.9 2.7 5.2H8c1.7-1.3 2.5-3 2.7-5.2a5 5 0 0 1-8.9-3.1C1.8 9.2 9 5.9 12 1Z",
  h: "M12 22.5C9 17.7 1.3 13.5 1.3 7.7A5.6 5.6 0 0 1 12 5.5a5.6 5.6 0 0 1 10.7 2.2c0 5.8-7.7 10-10.7 14.8Z",
  d: "M12 .5Q16.2 6.8 21.5 12 16.2 17.2 12 23.5 7.8 17.2 2.5 12 7.8 6.8 12 .5Z",
  c: "M12 1a5.1 5.1 0 0 1 4.1 8.2 5.2 5.2 0 1 1-2.9 7.9c.2 2.5 1 4.5 2.8 5.9H8c1.8-1.4 2.6-3.4 2.8-5.9a5.2 5.2 0 1 1-2.9-7.9A5.1 5.1 0 0 1 12 1Z",
};

const INKS: Record<string, [two: string, four: string]> = {
  s: ["#171c22", "#171c22"],
  h: ["#d2222d", "#d2222d"],
  d: ["#d2222d", "#1462d0"],
  c: ["#171c22", "#0f7d3a"],
};

function useInk(): (card: string) => string | undefined {
  const { fourColours } = usePreferences();
  return (card) => INKS[card.charAt(1)]?.[fourColours ? 1 : 0];
}

interface CardProps {
  card: string;
  /** At showdown: one of the winning five, or not. */
  light?: Light;
  /** Its turn among cards that arrive together. */
  order?: number;
}

export function Card({ card, light, order = 0 }: CardProps) {
  const index = indexOf(card);
  const suit = SUITS[card.charAt(1)];
  return (
    <svg
      className={`card face ${light ?? ""}`}
      fill={useInk()(card)}
      style={{ "--order": order } as CSSProperties}
      viewBox="0 0 50 70"
      role="img"
      aria-label={cardName(useIntl(), card)}
    >
      <text x="13.5" y="24" {...(index.length > 1 && { textLength: 22, lengthAdjust: "spacingAndGlyphs" })}>
        {index}
      </text>
      <path d={suit} transform="translate(6.5 28) scale(.58)" />
      <path d={suit} transform="translate(21 37) scale(1.04)" />
    </svg>
  );
}

export function CardBack({ order }: { order: number }) {
  return <span className="card back" style={{ "--order": order } as CSSProperties} />;
}

/** Ties a board to the hands that are made with it, where there are two. */
export function BoardMark({ board }: { board: number }) {
  const intl = useIntl();
  const number = board + 1;
  const label = intl.formatMessage({ id: "felt.boardMark", defaultMessage: "Board {number}:" }, { number });
  return (
    <span className="board-mark">
      <span aria-hidden>{number}</span>
      <span className="unseen">{label}</span>
    </span>
  );
}

/** Cards within a line of text. */
export function CardRun({ cards }: { cards: string[] }) {
  const intl = useIntl();
  const ink = useInk();
  return (
    <span className="card-run">
      {cards.map((card) => (
        <svg key={card} fill={ink(card)} viewBox="0 0 28 18" role="img" aria-label={cardName(intl, card)}>
          <text x="9" y="13.5">
            {indexOf(card)}
          </text>
          <path d={SUITS[card.charAt(1)]} transform="translate(16 4) scale(.42)" />
        </svg>
      ))}
    </span>
  );
}
