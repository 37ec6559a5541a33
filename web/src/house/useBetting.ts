import { useState } from "react";
import type { HouseFelt, PlayerCommand } from "../generated/socket";
import { play } from "../table/sounds";
import { GAMES } from "./games";
import { layoutOf, place, stakesOf, takeBack, type Layout, type Stake, type Stakes } from "./layout";

export interface Betting {
  /** The chip in hand. */
  chip: number;
  stakes: Stakes;
  /** The viewer's last bets here, within today's limits. */
  last: Stakes | null;
  /** The last round that the viewer has cleared away. */
  cleared: number | null;
  dealing: boolean;
  pick: (chip: number) => void;
  add: (on: Stake) => void;
  takeBack: (from?: Stake) => void;
  clear: () => void;
  rebet: () => void;
  deal: (stakes: Stakes) => void;
}

/** The chips that the viewer lays out before the room hears of them. */
export function useBetting(
  felt: HouseFelt,
  viewer: string,
  send: (command: PlayerCommand) => Promise<boolean>,
): Betting {
  const { rules, round, next_round } = felt;
  const { side, antes } = GAMES[felt.game];
  const [chip, pick] = useState(100);
  const [cleared, setCleared] = useState<number | null>(null);
  const [dealing, setDealing] = useState(false);
  const [layout, setLayout] = useState<Layout>([]);
  const [played, setPlayed] = useState<(Stakes & { round: number }) | null>(null);
  const bets = round?.boxes.find(({ player }) => player === viewer)?.bets;
  if (round && bets && played?.round !== round.number) {
    setPlayed({ round: round.number, ante: bets.ante ?? 0, side: bets[side] ?? 0 });
    setLayout([]);
  }
  const last = played && layoutOf(played, rules);

  function lay(next: Layout) {
    if (next !== layout && next.length > 0) play("chips");
    if (round?.over) setCleared(round.number);
    setLayout(next);
  }
  function deal(stakes: Stakes) {
    const switching = antes.includes("switch") ? stakes.ante : 0;
    setDealing(true);
    void send({ type: "place-bets", round: next_round, ante: stakes.ante, switch: switching, side: stakes.side }).then(
      () => setDealing(false),
    );
  }
  return {
    chip,
    stakes: stakesOf(layout),
    last: last && stakesOf(last),
    cleared,
    dealing,
    pick,
    add: (on) => lay(place(layout, on, chip, rules)),
    takeBack: (from) => lay(takeBack(layout, from)),
    clear: () => lay([]),
    rebet: () => lay(last ?? []),
    deal,
  };
}
