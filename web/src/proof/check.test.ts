import { describe, expect, test } from "vitest";
import vectors from "../../../tests/proof/vectors.json";
import type { Proof } from "../generated/http";
import { check, slotsByPlace, type Cards } from "./check";
import { fateOf, newSeed, turnOf } from "./seeds";

const flipped = (base64 = "") => (base64.startsWith("A") ? "B" : "A") + base64.slice(1);

describe.each(vectors.hands)("$name", (hand) => {
  const proof = hand.proof as unknown as Proof;
  const cards = { ...hand, holeCards: hand.hole_cards } as Cards;
  const [own = "", ...others] = proof.seeds;

  test("checks as it does in Python", () => {
    expect(check(proof, cards)).toBeNull();
    expect(slotsByPlace(proof.commitment, proof.seeds, hand.slots.split(" ").length).join(" ")).toBe(hand.slots);
    expect(turnOf(proof.commitment)).toBe(hand.turn);
  });

  test("fails with any part changed", () => {
    const changed = (change: Partial<Proof>) => check({ ...proof, ...change }, cards);
    expect(changed({ seals: flipped(proof.seals) })).toBe("other-deck");
    expect(changed({ seeds: ["", ...others] })).toBe("wrong-card");
    expect(changed({ salts: { ...proof.salts, 0: flipped(proof.salts[0]) } })).toBe("wrong-card");
    expect(changed({ salts: {} })).toBe("unopened-card");
    expect(changed({ seals: "not base64!" })).toBe("malformed");
    expect(changed({ index: 256 })).toBe("malformed");
    expect(check(proof, { ...cards, holes: cards.holes.toReversed() })).toBe("wrong-card");
  });

  test("knows a seed by its key and its commitment", () => {
    const fate = (seed?: string) => fateOf(seed, vectors.key, proof.commitment);
    expect([own, newSeed(vectors.key, proof.commitment), others[0], ""].map(fate)).toEqual([
      "used",
      "used",
      "elsewhere",
      "late",
    ]);
    expect(fateOf(own, vectors.key, flipped(proof.commitment))).toBe("elsewhere");
  });
});
