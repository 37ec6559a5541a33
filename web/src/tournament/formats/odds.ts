import type { Twister } from "../../generated/socket";

export const TWISTER_PLAYERS = 3;

/** The share of the buy-ins that comes back as prizes, in the long run. */
export function returnOf({ odds, out_of }: Pick<Twister, "odds" | "out_of">): number {
  return odds.reduce((sum, { multiplier, chances }) => sum + multiplier * chances, 0) / out_of / TWISTER_PLAYERS;
}

/** The least and the most that one draw can pay. */
export function prizeRange({ odds }: Pick<Twister, "odds">, buyIn: number): [number, number] {
  const prizes = odds.map(({ multiplier }) => multiplier * buyIn);
  return [Math.min(...prizes), Math.max(...prizes)];
}
