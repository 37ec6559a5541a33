import type { CSSProperties } from "react";
import { useIntl } from "react-intl";
import type { HandView, InHand, Shown, Win } from "../../generated/socket";
import { useTable } from "../context";
import { isHiLo } from "../games";
import { briefHandName, equityText, handName } from "../names";
import { Card, CardBack } from "./Card";
import { lighting } from "./showdown";

export function HoleCards({ hand, player, lit }: { hand: HandView; player: InHand; lit: Win[] }) {
  const intl = useIntl();
  const { viewer, hole } = useTable();
  const own = player.player === viewer;
  const shown = hand.shown.find(({ seat }) => seat === player.seat)?.cards;
  const cards = shown ?? (own ? hole?.cards : undefined);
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
  const [high, low] = shown ? [shown.high[0], shown.low[0]] : [hole?.high[0], hole?.low[0]];
  if (!high) return null;
  const lowCounts = isHiLo(hand.stakes.variant) && Boolean(hand.boards[0]?.length);
  return (
    <p className="own-hand">
      <span>{handName(intl, high)}</span>
      {lowCounts && (
        <span className={low ? "for-low" : "soft"}>
          {low ? handName(intl, low) : intl.formatMessage({ id: "seat.noLow", defaultMessage: "No low" })}
        </span>
      )}
    </p>
  );
}

/** What an opponent showed and did not win with. The results name the rest. */
export function BeatenHand({ hand, shown }: { hand: HandView; shown: Shown }) {
  const intl = useIntl();
  const won = (half: boolean) => hand.wins.some(({ seat, low }) => seat === shown.seat && low === half);
  const beaten = [!won(false) && shown.high[0], !won(true) && shown.low[0]].flatMap((made) => made || []);
  return beaten.map((made) => (
    <span
      key={made.category}
      className={`beaten ${made.category === "low" ? "for-low" : ""}`}
      title={handName(intl, made)}
    >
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
