import { expect, test } from "vitest";
import { shares } from "./showdown";

const win = (pot: number, seat: number, low = false) => ({ pot, board: 0, seat, amount: 10, low });

test("pots make one share only where the same players took the same half", () => {
  const high = [win(0, 1), win(1, 1), win(2, 1)];
  const quartered = [win(0, 2, true), win(0, 3, true)];
  const low = [win(1, 3, true), win(2, 3, true)];
  expect(shares([...low, ...quartered, ...high])).toEqual([high, quartered, low]);
});
