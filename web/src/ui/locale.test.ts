import { expect, test } from "vitest";
import { englishLocale } from "./locale";

test.each([
  ["en-GB en", "en-GB"],
  ["de-DE en-ZA", "en-ZA"],
  ["de-DE", "en"],
  ["en-US@posix", "en"],
  ["en-IN", "en-GB"],
])("a browser that prefers %s gets %s", (preferred, locale) => {
  expect(englishLocale(preferred.split(" "))).toBe(locale);
});
