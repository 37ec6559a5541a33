import type { Playback } from "../generated/http";
import { cardsByPlace, cardsOf, check } from "./check";
import { fateOf } from "./seeds";
import type { Verdict } from "./verdict";

/** On a finished hand, or null if it has no proof. A shared hand is seen from a seat that need not be the viewer's. */
export function verdictOn({ proof, frames, exposed }: Playback, viewer: string, key: string): Verdict | null {
  const hand = frames.at(-1)?.hand;
  if (!proof || !hand) return null;
  const cards = cardsOf(
    hand,
    hand.players.map(({ seat }) => exposed[seat]),
  );
  const fates = proof.seeds.map((seed) => fateOf(seed, key, proof.commitment));
  const own = fates[hand.players.findIndex(({ player }) => player === viewer)];
  return {
    hand: hand.number,
    commitment: proof.commitment,
    // A file does not say whose copy it is, but a seed does.
    seed: own ?? (fates.includes("used") ? "used" : "watching"),
    fault: check(proof, cards),
    cards: cardsByPlace(cards).length,
    seeds: proof.seeds.filter(Boolean).length,
    withdrawn: false,
  };
}
