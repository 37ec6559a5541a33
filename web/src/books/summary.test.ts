import { createIntl } from "react-intl";
import { expect, test } from "vitest";
import type { CurrencyResults } from "../generated/http";
import type { Currency } from "../money/amount";
import { summaryOf } from "./summary";

function linesOf(winner: string, carried: number) {
  const sheet = {
    currency: "chips",
    players: [{ nickname: winner, net: 500, in_play: 0 }],
    house: { rake: 100 },
    carried,
    payments: [{ payer_name: "", payee_name: winner, amount: 500 }],
    settlements: [],
  } as unknown as CurrencyResults;
  const intl = createIntl({ locale: "en", onError: () => undefined });
  return summaryOf(sheet, "Friday", { decimals: 2 } as Currency, intl).split("\n");
}

test("a name that is written from the right does not turn its figure round", () => {
  const lines = linesOf("محمد", -600);
  expect(lines).toContain("\u2068محمد\u2069 +5");
  expect(lines).toContain("The house pays \u2068محمد\u2069 5");
});

test("the lines sum to zero while someone is still playing", () => {
  expect(linesOf("Ann", -600).slice(2, 5)).toEqual(["Ann +5", "The house +1", "Still on the tables −6"]);
});
