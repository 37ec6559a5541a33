import type { HandView, Proof } from "../generated/http";
import { compare, decode, hash } from "./bytes";
import { SEED_BYTES } from "./seeds";

export const FULL_DECK = 52;
const HASH_BYTES = 24;
const SALT_BYTES = 16;
const BOARD_CARDS = 5;
const MOST_LEVELS = 8;

export type Fault = "malformed" | "other-deck" | "unopened-card" | "wrong-card" | "repeated-card" | "seed-left-out";

export type Placed = [place: number, card: string];

/** The cards that a viewer has seen. `holes` has an entry for every position, empty if it is unknown. */
export interface Cards {
  variant: HandView["stakes"]["variant"];
  holeCards: number;
  holes: string[][];
  boards: string[][];
}

/** With `known` for the hands that are not face up, by position. */
export function cardsOf(hand: HandView, known: (string[] | undefined)[]): Cards {
  return {
    variant: hand.stakes.variant,
    holeCards: hand.hole_cards,
    holes: hand.players.map(({ seat }, n) => hand.shown.find((it) => it.seat === seat)?.cards ?? known[n] ?? []),
    boards: hand.boards.map((board, n) => [...board, ...(hand.rabbit?.[n] ?? [])]),
  };
}

/** Where each card must have come from. */
export function cardsByPlace({ holeCards, holes, boards: [first = [], second = []] }: Cards): Placed[] {
  const start = holes.length * holeCards;
  const shared = second.findIndex((card, n) => card !== first[n]);
  return [
    ...holes.flatMap((hole, n) => hole.map((card, lap): Placed => [lap * holes.length + n, card])),
    ...first.map((card, n): Placed => [start + n, card]),
    ...(shared < 0 ? [] : second.slice(shared)).map((card, n): Placed => [start + BOARD_CARDS + n, card]),
  ];
}

/** The public permutation. */
export function slotsByPlace(commitment: string, seeds: string[], size: number): number[] {
  const stream = hash(8 * size, "O", decode(commitment), ...seeds.map(decode).sort(compare));
  const key = (slot: number) => stream.subarray(8 * slot, 8 * slot + 8);
  return Array.from({ length: size }, (_, slot) => slot).sort((a, b) => compare(key(a), key(b)));
}

function commitmentOf({ seals, index, path }: Proof): Uint8Array {
  return path
    .map(decode)
    .reduce(
      (node, other, level) => hash(HASH_BYTES, "P", ...((index >> level) & 1 ? [other, node] : [node, other])),
      hash(HASH_BYTES, "D", decode(seals)),
    );
}

function wellFormed({ seals, index, path, seeds, salts }: Proof, size: number, players: number): boolean {
  return (
    decode(seals).length === size * HASH_BYTES &&
    path.length <= MOST_LEVELS &&
    index >= 0 &&
    index < 2 ** path.length &&
    path.every((node) => decode(node).length === HASH_BYTES) &&
    seeds.length === players &&
    seeds.every((seed) => seed === "" || decode(seed).length === SEED_BYTES) &&
    Object.values(salts).every((salt) => decode(salt).length === SALT_BYTES)
  );
}

/** Null if each card is the one that the commitment and the seeds put in its place. See docs/checkable-deal.md. */
export function check(proof: Proof, cards: Cards): Fault | null {
  return checkPlaces(proof, cards.variant === "six-plus" ? 36 : FULL_DECK, cards.holes.length, cardsByPlace(cards));
}

/** The same for any game, given each card's place. */
export function checkPlaces(proof: Proof, size: number, players: number, cards: Placed[]): Fault | null {
  if (!wellFormed(proof, size, players)) return "malformed";
  if (compare(commitmentOf(proof), decode(proof.commitment))) return "other-deck";
  const [seals, slots] = [decode(proof.seals), slotsByPlace(proof.commitment, proof.seeds, size)];
  const seen = new Set<string>();
  for (const [place, card] of cards) {
    const [salt, slot] = [proof.salts[place], slots[place]];
    if (salt === undefined || slot === undefined) return "unopened-card";
    const seal = seals.subarray(slot * HASH_BYTES, (slot + 1) * HASH_BYTES);
    if (compare(hash(HASH_BYTES, `C${card}`, decode(salt)), seal)) return "wrong-card";
    if (seen.has(card)) return "repeated-card";
    seen.add(card);
  }
  return null;
}
