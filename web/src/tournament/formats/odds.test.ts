import { expect, test } from "vitest";
import { prizeRange, returnOf } from "./odds";

const table = { 1000: 1, 200: 1, 100: 2, 50: 5, 20: 20, 10: 160, 6: 1600, 4: 3025, 2: 15_186 };
const odds = Object.entries(table).map(([multiplier, chances]) => ({ multiplier: Number(multiplier), chances }));

test("the default table returns 92.87%, and pays 2 to 1,000 buy-ins", () => {
  expect(returnOf({ odds, out_of: 20_000 })).toBeCloseTo(0.9287, 6);
  expect(prizeRange({ odds }, 100)).toEqual([200, 100_000]);
});
