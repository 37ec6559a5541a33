import { expect, test } from "vitest";
import { arrange } from "./arrange";

test.each([
  [1, 1440, 900, { mode: "alone" }],
  [2, 390, 844, { mode: "tabs" }],
  [2, 844, 390, { mode: "tabs" }],
  [2, 1440, 900, { mode: "tiles", columns: 2, rows: 1 }],
  [4, 1440, 900, { mode: "tiles", columns: 2, rows: 2 }],
  [6, 1920, 1000, { mode: "tiles", columns: 3, rows: 2 }],
  [16, 1440, 900, { mode: "spotlight" }],
  [16, 2560, 1600, { mode: "tiles", columns: 4, rows: 4 }],
])("%i tables at %ix%i", (count, width, height, expected) => {
  expect(arrange(count, { width, height }, false)).toMatchObject(expected);
});

test("tabs can be had on any screen", () => {
  expect(arrange(4, { width: 2560, height: 1600 }, true)).toEqual({ mode: "tabs" });
});
