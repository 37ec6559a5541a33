import { CASH_DEFAULTS } from "../generated/defaults";
import type { CashTable, HandView, InHand, Turn } from "../generated/socket";

/** Views for tests: heads-up at 1/2, with seat 1 to act from the small blind. */
export const TURN: Turn = {
  id: 1,
  seat: 1,
  to_call: 100,
  min_raise_to: 400,
  max_raise_to: 20_000,
  opens: false,
  started: 0,
  deadline: 20_000,
  on_bank: false,
  bank: 20_000,
};

const PLAYERS: InHand[] = [
  { seat: 0, player: "ana", stack: 19_800, bet: 200, folded: false, last: "big-blind" },
  { seat: 1, player: "ben", stack: 19_900, bet: 100, folded: false, last: "small-blind" },
];

export const HAND: HandView = {
  number: 1,
  stakes: {
    variant: "holdem",
    limit: "no-limit",
    small_blind: 100,
    big_blind: 200,
    ante: 0,
    big_blind_ante: false,
    min_bet: 0,
    straight_over_trips: false,
  },
  button: 1,
  hole_cards: 2,
  players: PLAYERS,
  boards: [[]],
  pots: [],
  turn: TURN,
  shown: [],
  wins: [],
  over: false,
  bomb_pot: false,
  rake: 0,
  drop: 0,
  cashed_out: [],
  rabbit: [],
};

export const CASH_TABLE: CashTable = {
  type: "cash-table",
  settings: { ...CASH_DEFAULTS, name: "Friday" },
  listed: true,
  game: { variant: "holdem", limit: "no-limit" },
  closing: false,
  paused: false,
  next_stakes: null,
  bomb_pot_next: false,
  waiting: [],
  deciding: null,
  kept_seats: [],
  proposal: null,
  tournament: null,
};
