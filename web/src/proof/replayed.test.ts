import { expect, test } from "vitest";
import vectors from "../../../tests/proof/vectors.json";
import type { Playback } from "../generated/http";
import { HAND } from "../table/examples";
import { verdictOn } from "./replayed";
import { standingOf } from "./words";

const ANOTHER_KEY = "0".repeat(32);
const [flop] = vectors.hands;
const players = ["ana", "ben"].map((player, seat) => ({ player, seat }));
const ANAS_COPY = {
  proof: flop?.proof,
  hero: 0,
  exposed: { 0: flop?.holes[0] },
  frames: [{ hand: { ...HAND, players, boards: flop?.boards } }],
} as unknown as Playback;

test.each([
  ["its player", "ana", vectors.key, "used", "checked"],
  ["its player on another device", "ana", ANOTHER_KEY, "elsewhere", "noted"],
  ["a member with whom it is shared", "cy", ANOTHER_KEY, "watching", "checked"],
  ["its player, from a file", "", vectors.key, "used", "checked"],
])("a replay is marked for %s", (_, viewer, key, seed, standing) => {
  const verdict = verdictOn(ANAS_COPY, viewer, key);
  expect([verdict?.seed, verdict?.cards, standingOf(verdict)]).toEqual([seed, 5, standing]);
});
