import { expect, test } from "vitest";
import type { Seating } from "../../generated/socket";
import { HAND } from "../examples";
import { chairsOf } from "./chairs";

const seated = (...seats: number[]): Seating => ({
  type: "seating",
  size: 6,
  seats: seats.map((seat) => ({
    seat,
    player: "",
    nickname: "",
    stack: 1,
    bot: false,
    online: true,
    status: "playing",
  })),
});
const ALL = [0, 1, 2, 3, 4, 5];

test("a few players share out the felt until it is over half full", () => {
  expect(chairsOf(seated(4, 1), null, true)).toEqual([1, 4]);
  expect(chairsOf(seated(4, 1, 2), null, true)).toEqual([1, 2, 4]);
  expect(chairsOf(seated(4, 1, 2, 3), null, true)).toEqual(ALL);
  expect(chairsOf(seated(4, 1), null, false)).toEqual(ALL);
});

test("the chairs stay while a hand that a third player was in is on show", () => {
  expect(chairsOf(seated(4, 1), HAND, true)).toEqual([0, 1, 4]);
  expect(chairsOf(seated(0, 1), HAND, true)).toEqual([0, 1]);
});
