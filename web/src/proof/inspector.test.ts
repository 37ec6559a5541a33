import { expect, test } from "vitest";
import vectors from "../../../tests/proof/vectors.json";
import type { Proof } from "../generated/http";
import type { AnyEvent, Sealed } from "../generated/socket";
import { HAND } from "../table/examples";
import { Inspector, type Memory, type Sent } from "./inspector";
import { NO_FINDINGS } from "./verdict";

const [flop, another] = vectors.hands.map((hand) => ({ ...hand, proof: hand.proof as unknown as Proof }));
if (!flop || !another) throw new Error("the vectors are missing");
const { commitment, seeds, salts } = flop.proof;
const [own = "", other = ""] = seeds;

const SEATED: AnyEvent = {
  type: "seating",
  size: 2,
  seats: [{ seat: 0, player: "ana", nickname: "Ana", bot: false, stack: 1, status: "playing", online: true }],
};
const POOL: AnyEvent = { type: "in-pool", entry: 0, held: [0], most: 1, fast_fold: null };
const next = (commitment: string, held: string[] = []): AnyEvent => ({
  type: "next-decks",
  commitments: [commitment],
  held,
});

function deal(change: Partial<Sealed> = {}, cards = flop?.holes[0] ?? []): AnyEvent[] {
  return [
    { type: "dealt", hand: 1, button: 1 },
    { type: "sealed", hand: 1, ...(flop?.proof as Proof), ...change },
    { type: "own-salts", hand: 1, salts },
    { type: "felt", hand: HAND },
    { type: "hole", hand: 1, cards, high: [], low: [], may_show: false },
  ];
}

/** As after a reload, with Ana's seed sent before it. */
function reloaded(state: Sent["state"], ...snapshot: AnyEvent[]) {
  const memory: Memory = { sent: { [commitment]: { seed: own, state } }, findings: NO_FINDINGS };
  const inspector = new Inspector("ana", vectors.key, memory);
  return { inspector, sends: inspector.take([SEATED, ...snapshot], true) };
}

test("a seated viewer sends one seed for a commitment, and a watcher none", () => {
  const fresh = (viewer: string) => new Inspector(viewer, vectors.key, { sent: {}, findings: NO_FINDINGS });
  const [ana, watcher] = [fresh("ana"), fresh("cy")];
  const sends = [ana, ana, watcher].map((it) => it.take([SEATED, next(commitment)], true).length);
  expect(sends).toEqual([1, 0, 0]);
});

test("a seed whose answer was lost goes again unchanged, unless the room has it", () => {
  expect(reloaded("flying", next(commitment)).sends).toEqual([[commitment, { seed: own, state: "flying" }]]);
  expect(reloaded("flying", next(commitment, [own])).sends).toEqual([]);
});

test.each([
  ["taken", deal(), { seed: "used", fault: null, cards: 2, seeds: 2 }],
  ["taken", deal({ seeds: ["", other] }), { seed: "left-out", fault: "seed-left-out" }],
  ["taken", deal({}, flop.holes[1]), { fault: "wrong-card" }],
  ["taken", deal({ commitment: another.proof.commitment }).slice(0, 4), { fault: "other-deck" }],
  ["taken", deal().filter(({ type }) => type !== "sealed"), { fault: "seed-left-out" }],
  ["refused", deal({ seeds: ["", other] }).slice(0, 4), { seed: "late", fault: null }],
  ["refused", deal({ seeds: [other, other] }).slice(0, 4), { seed: "elsewhere", fault: null }],
] as const)("verdict %#, on a seed that was %s", (state, events, verdict) => {
  const { inspector } = reloaded(state, next(commitment));
  inspector.take([...events], false);
  expect(inspector.findings.latest).toMatchObject(verdict);
});

test("a seed left out while the page was away is caught at a table, and not presumed in a pool", () => {
  const without = deal({ seeds: ["", other] }).slice(1, 4);
  expect(reloaded("taken", ...without).inspector.findings.failed?.fault).toBe("seed-left-out");
  expect(reloaded("taken", ...without, POOL).inspector.findings.latest).toMatchObject({ seed: "late", fault: null });
});

test("a deck that is withdrawn with the viewer's seed is noted on the next hand", () => {
  const memory: Memory = { sent: { gone: { seed: own, state: "taken" } }, findings: NO_FINDINGS };
  const inspector = new Inspector("ana", vectors.key, memory);
  inspector.take([SEATED, next(commitment)], true);
  inspector.take(deal(), false);
  expect(inspector.findings.latest).toMatchObject({ seed: "used", withdrawn: true });
});

test("the deck cannot change in mid-hand", () => {
  const { inspector } = reloaded("taken", ...deal());
  inspector.take(deal({ seeds: [own, ""] }).slice(1, 2), false);
  expect(inspector.findings.failed?.fault).toBe("other-deck");
});
