import type { HandView, Seating } from "../../generated/socket";

/**
 * The seats that have a place on the felt. With `spread`, players who fill about half the table or less share it out,
 * and a hand on show keeps the places of all who were in it (T15).
 */
export function chairsOf({ seats, size }: Seating, hand: HandView | null, spread: boolean): number[] {
  const used = new Set([...seats, ...(hand?.players ?? [])].map(({ seat }) => seat));
  if (!spread || used.size < 2 || used.size > Math.ceil(size / 2))
    return Array.from({ length: size }, (_, seat) => seat);
  return [...used].sort((a, b) => a - b);
}
