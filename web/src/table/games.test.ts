import { createIntl } from "react-intl";
import { expect, test } from "vitest";
import { CASH_DEFAULTS } from "../generated/defaults";
import { stakesName } from "./games";

const intl = createIntl({ locale: "en", defaultLocale: "en" });

test.each([
  ["no-limit", "each", 0, "1/2"],
  ["pot-limit", "each", 25, "1/2, ante 0.25"],
  ["no-limit", "big-blind", 200, "1/2, BB ante 2"],
  ["no-limit", "alone", 100, "Ante 1, min bet 2"],
  ["fixed-limit", "each", 0, "2/4"],
  ["fixed-limit", "alone", 100, "2/4, ante 1, no blinds"],
] as const)("%s with antes %s of %i is named %s", (limit, antes, ante, name) => {
  expect(stakesName(intl, { ...CASH_DEFAULTS, limit, antes, ante }, { decimals: 2 })).toBe(name);
});
