import type { FloorLine } from "../../generated/http";
import { Card } from "../../table/felt/Card";

/** The line's text is "Ann 9h, Bo 2c", and its detail the low card. */
export function DrawnCards({ line }: { line: FloorLine }) {
  return (
    <ul className="floor-draw">
      {[...line.text.matchAll(/(.+?) ([2-9TJQKA][cdhs])(?:, |$)/g)].map(([, name, card = ""], order) => (
        <li key={order} className={card === line.detail ? "tone-accent" : undefined}>
          <Card card={card} order={order} />
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}
