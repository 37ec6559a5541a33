import { createIntl } from "react-intl";
import { expect, test } from "vitest";
import { cardName, handName } from "./names";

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
