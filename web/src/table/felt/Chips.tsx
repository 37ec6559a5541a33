import { useState, type CSSProperties } from "react";
import { useChips, useHappenings, useTable } from "../context";
import type { Point, Spot } from "./layout";
import { at } from "./placing";
import { isSold } from "./showdown";

/** In big blinds: where a pile grows a chip and changes colour. */
const PILES = [
  { from: 0, colour: "#8b98a5" },
  { from: 1, colour: "#3b82d6" },
  { from: 2.5, colour: "#d2454b" },
  { from: 10, colour: "#8a5cd6" },
  { from: 40, colour: "#d99a1f" },
];

export function Pile({ amount }: { amount: number }) {
  const { stakes } = useTable();
  const chips = PILES.filter(({ from }) => amount >= from * stakes.big_blind).slice(-3);
  return (
    <svg className="pile" viewBox="0 0 22 18" aria-hidden>
      {chips.map(({ colour }, level) => (
        <g key={colour} transform={`translate(11 ${9.5 - level * 2.2}) scale(1 .6)`} fill={colour}>
          <circle cy="4" r="9.5" />
          <circle cy="4" r="9.5" fill="#0007" />
          <circle r="9.5" />
          <circle className="pile-edge" r="8" pathLength={12} />
          <circle r="4.6" fill="#fff3" />
        </g>
      ))}
    </svg>
  );
}

export function Bet({ amount, spot }: { amount: number; spot: Spot }) {
  return (
    <div className="bet" style={at(spot.bet, spot.plate)}>
      <Pile amount={amount} />
      <span className="figure">{useChips()(amount, 8)}</span>
    </div>
  );
}

interface Flight {
  id: string;
  amount: number;
  from: Point;
  to: Point;
  /** Winnings wait for the last bets to come in. */
  late: boolean;
}

/** Bets slide to the pot when a round ends, and pots to their winners. */
export function Flights({ pot, spotOf }: { pot: Point; spotOf: (seat: number) => Spot }) {
  const [flights, setFlights] = useState<Flight[]>([]);
  useHappenings((entries, before) => {
    if (document.hidden) return;
    const bets = new Map(before.felt?.hand?.players.map(({ seat, bet }) => [seat, bet]));
    const added: Flight[] = [];
    for (const { id, event, hand } of entries) {
      if (event.type === "acted" && event.amount > 0) bets.set(event.seat, event.amount);
      if (event.type !== "board-dealt" && event.type !== "won") continue;
      for (const [seat, amount] of bets)
        if (amount > 0) added.push({ id: `${id} ${seat}`, amount, from: spotOf(seat).bet, to: pot, late: false });
      bets.clear();
      if (event.type === "won" && !isSold(hand, event.win.seat))
        added.push({ id: `${id}`, amount: event.win.amount, from: pot, to: spotOf(event.win.seat).plate, late: true });
    }
    if (added.length > 0) setFlights((flying) => [...flying, ...added]);
  });
  return flights.map(({ id, amount, from, to, late }) => (
    <div
      key={id}
      className="flight"
      style={{ ...at(to, from), "--wait": late ? 1.5 : 0 } as CSSProperties}
      onAnimationEnd={() => setFlights((flying) => flying.filter((flight) => flight.id !== id))}
    >
      <Pile amount={amount} />
    </div>
  ));
}
