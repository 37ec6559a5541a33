import { expect, test } from "vitest";
import type { HandView, InHand } from "../../generated/socket";
import { HAND, TURN } from "../examples";
import { answerTo, situationOf, stands, type PreActionKind } from "./preAction";

const KINDS: PreActionKind[] = ["check-fold", "check", "call", "call-any"];
const FACING_20 = { hand: 1, street: 0, price: 20 };

function handWith(ana: Partial<InHand>, ben: Partial<InHand>): HandView {
  return { ...HAND, players: HAND.players.map((player) => ({ ...player, ...(player.seat === 0 ? ana : ben) })) };
}

test("the price is what a call would add, up to the stack, and on the turn the room's own figure", () => {
  expect(situationOf(HAND, "ana")?.price).toBe(0);
  expect(situationOf(handWith({}, { bet: 900 }), "ana")?.price).toBe(700);
  expect(situationOf(handWith({ stack: 50 }, { bet: 900 }), "ana")?.price).toBe(50);
  expect(situationOf({ ...HAND, turn: { ...TURN, to_call: 300 } }, "ben")?.price).toBe(300);
});

test("a player who has folded, is all-in or is not dealt in has nothing to tick", () => {
  const hands = [handWith({ folded: true }, {}), handWith({ stack: 0 }, {}), handWith({ player: "cleo" }, {}), null];
  expect(hands.map((hand) => situationOf(hand, "ana"))).toEqual([null, null, null, null]);
});

test("a new price clears a check and a call, and a new round or hand clears all four", () => {
  const left = (change: object) => KINDS.filter((kind) => stands({ kind, ...FACING_20 }, { ...FACING_20, ...change }));
  expect(left({})).toEqual(KINDS);
  expect(left({ price: 900 })).toEqual(["check-fold", "call-any"]);
  expect([left({ street: 3 }), left({ hand: 2 })]).toEqual([[], []]);
});

test("check/fold never folds when a check is free", () => {
  expect(answerTo({ ...TURN, id: 7, to_call: 0 }, "check-fold")).toEqual({ type: "call", turn: 7 });
  expect(answerTo({ ...TURN, id: 7 }, "check-fold")).toEqual({ type: "fold", turn: 7 });
});
