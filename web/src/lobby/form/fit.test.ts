import { expect, test } from "vitest";
import { CASH_DEFAULTS, PRESETS } from "../../generated/defaults";
import { newDraft, revised, type Draft } from "./draft";
import { settingsOf } from "./fit";

const CHIPS = { code: "chips", decimals: 2, free: false, rate: "1" };
const PRACTICE = { code: "practice", decimals: 0, free: true, rate: null };

function after(...changes: Partial<Draft>[]) {
  return settingsOf(changes.reduce<Draft>((draft, change) => revised(draft, change, new Set()), newDraft("", CHIPS)));
}

test.each(["home", "online", "card-room"] as const)("an untouched %s form is the room's preset", (preset) => {
  expect(after({ preset: "card-room" }, { preset })).toEqual({ ...CASH_DEFAULTS, ...PRESETS[preset] });
});

test.each<Partial<Draft>>([{ variant: "omaha" }, { seats: 4 }, { currency: PRACTICE }])(
  "the card room has no jackpot with %o",
  (change) => expect(after({ preset: "card-room" }, change).jackpot).toBeNull(),
);

test("what one game rules out comes back with another, also in a rotation", () => {
  const wished: Partial<Draft>[] = [{ cash_out: true, run_twice: true, bounty: true }, { variant: "six-plus" }];
  expect(after(...wished)).toMatchObject({ cash_out: false, run_twice: false, seven_deuce: 0 });
  const rotation: Draft["rotation"] = [{ variant: "holdem", limit: "no-limit" }];
  expect(after(...wished, { rotation })).toMatchObject({ cash_out: true, run_twice: true, seven_deuce: 400 });
});

test("the seats are as many as the deck serves", () => {
  const five: Partial<Draft> = { seats: 10, rotation: [{ variant: "omaha-5", limit: "pot-limit" }] };
  expect(after(five).seats).toBe(9);
  expect(after(five, { run_twice: true }).seats).toBe(8);
  expect(after(five, { bomb_pots: true, "bomb_pots.boards": 2 }).seats).toBe(8);
});

test("a fixed-limit table rotates only through fixed-limit games", () => {
  expect(after({ rotation: [{ variant: "omaha", limit: "pot-limit" }] }, { limit: "fixed-limit" })).toMatchObject({
    rotation: [{ variant: "omaha", limit: "fixed-limit" }],
    straddle: "none",
  });
});

test("a half-typed amount does not matter once its setting is off", () => {
  expect(after({ "rake.cap": null, straddle_amount: null, max_buy_in: null, limit: "fixed-limit" })).toMatchObject({
    rake: null,
    straddle: "none",
    max_buy_in: null,
  });
});

test("amounts follow the currency and the big blind", () => {
  expect(after({ preset: "online" }, { currency: PRACTICE }, { bomb_pots: true, big_blind: 20 })).toMatchObject({
    max_buy_in: 2000,
    straddle_amount: null,
    bomb_pots: { ante: 40 },
    rake: { cap: 15, short_handed: [{ players: 2, cap: 5 }] },
  });
});
