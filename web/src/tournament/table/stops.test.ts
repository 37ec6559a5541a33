import { expect, test } from "vitest";
import { comingStop } from "./stops";

test("the wait at a start or a restart is never warned of, and hides no other stop", () => {
  const starting = { reason: "starting", until: 1 } as const;
  expect(comingStop({ stops: [starting] })).toBeUndefined();
  expect(comingStop({ stops: [starting, { reason: "break", until: null }] })).toBe("break");
});
