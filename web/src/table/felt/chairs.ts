import type { HandView, Seating } from "../../generated/socket";

/** The seats that have a place on the felt. Face to face, a hand that a third player was in keeps its places (T15). */
export function chairsOf({ seats, size }: Seating, hand: HandView | null, faceToFace: boolean): number[] {
  const used = new Set([...seats, ...(hand?.players ?? [])].map(({ seat }) => seat));
  if (!faceToFace || used.size !== 2) return Array.from({ length: size }, (_, seat) => seat);
  return [...used].sort((a, b) => a - b);
}
