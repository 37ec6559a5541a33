import { expect, test } from "vitest";
import { HAND, TURN } from "../examples";
import {
  fromBigBlinds,
  presetAmount,
  PRESETS,
  presetsOf,
  sizingOf,
  stepFrom,
  stops,
  toBigBlinds,
  type Sizing,
} from "./sizing";

const opening = sizingOf(HAND, TURN) as Sizing;

test("presets count the call into the pot", () => {
  expect(PRESETS.map((preset) => presetAmount(opening, preset))).toEqual([500, 400, 500, 600, 20_000]);
});

test("a first bet is a share of the pot, in tidy steps but for the whole pot", () => {
  const flop = { ...opening, least: 200, bet: 0, potAfterCall: 1325 };
  expect(PRESETS.map((preset) => presetAmount(flop, preset))).toEqual([500, 660, 990, 1325, 20_000]);
});

test("there is no sizing when the server allows no raise", () => {
  expect(sizingOf(HAND, { ...TURN, min_raise_to: null, max_raise_to: null })).toBeNull();
});

test("steps go to the next round amount and stop at the ends", () => {
  expect([433, 400, 20_000].map((amount) => stepFrom(opening, amount, 1))).toEqual([500, 500, 20_000]);
  expect([433, 400].map((amount) => stepFrom(opening, amount, -1))).toEqual([400, 400]);
});

test("every way of sizing gives a legal whole amount, and the slider stays short", () => {
  for (const bigBlind of [1, 2, 5, 25, 200, 1_000_000])
    for (const least of [1, bigBlind, 7 * bigBlind + 3])
      for (const most of [least, least + 1, least * 93 + 1, 10 ** 12]) {
        const sizing = { least, most, allIn: most, bet: Math.floor(least / 2), potAfterCall: 3 * least + 1, bigBlind };
        const slider = stops(sizing);
        const typed = [least, most].map((amount) => fromBigBlinds(sizing, toBigBlinds(sizing, amount)));
        const all = [...slider, ...typed, ...PRESETS.map((preset) => presetAmount(sizing, preset))];
        expect(all.filter((amount) => !Number.isInteger(amount) || amount < least || amount > most)).toEqual([]);
        expect([slider[0], slider.at(-1), typed[1]]).toEqual([least, most, most]);
        expect(slider).toEqual([...new Set(slider)].sort((a, b) => a - b));
        expect(slider.length).toBeLessThan(400);
      }
});

test("pot limit offers all-in only to a stack within the pot", () => {
  expect(presetsOf({ ...opening, most: 600 }).at(-1)).toBe("pot");
  expect(presetsOf({ ...opening, most: 550, allIn: 550 }).at(-1)).toBe("most");
});

test("with antes alone, sizes are measured in least bets", () => {
  const stakes = { ...HAND.stakes, small_blind: 0, big_blind: 0, ante: 50, min_bet: 200 };
  expect(stops(sizingOf({ ...HAND, stakes }, TURN) as Sizing).slice(0, 3)).toEqual([400, 500, 600]);
});
