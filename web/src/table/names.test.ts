import { createIntl } from "react-intl";
import { expect, test } from "vitest";
import { cardName, equityText, handName, potsName } from "./names";

const intl = createIntl({ locale: "en", defaultLocale: "en" });

test.each([
  ["high-card", "As Kd", "Ace high"],
  ["pair", "6s 6d", "Pair of sixes"],
  ["two-pair", "Ks Kd 9h 9c As", "Two pair, kings and nines"],
  ["straight", "5s 4d 3h 2c As", "Straight, five high"],
  ["full-house", "2s 2d 2h Tc Ts", "Full house, twos full of tens"],
  ["low", "8s 6d 4h 2c As", "8-6-4-2-A low"],
] as const)("%s %s is named %s", (category, cards, name) => {
  expect(handName(intl, { category, cards: cards.split(" ") })).toBe(name);
});

test("a card is named in words", () => {
  expect(["As", "Td"].map((card) => cardName(intl, card))).toEqual(["Ace of spades", "Ten of diamonds"]);
});

test("only a certain result has an equity of 0% or 100%", () => {
  expect([0, 0.002, 0.456, 0.998, 1].map((equity) => equityText(intl, equity))).toEqual([
    "0%",
    "<1%",
    "46%",
    ">99%",
    "100%",
  ]);
});

test.each([
  [0, 0, 1, "Pot"],
  [0, 1, 2, "Both pots"],
  [1, 1, 2, "Side pot"],
  [0, 0, 4, "Main pot"],
  [0, 2, 4, "Main + side 1–2"],
  [2, 3, 4, "Side 2–3"],
])("pots %i to %i of %i are named %s", (first, last, count, name) => {
  expect(potsName(intl, first, last, count)).toBe(name);
});
