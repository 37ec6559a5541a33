import { formatAmount, parseAmount } from "../money/amount";

const MILLION = 1_000_000;
const WHOLE = { decimals: 0 };

/** The words are English, so dates and numbers follow the browser only as far as its kind of English. */
export function englishLocale(preferred: readonly string[]): string {
  const locale = preferred.find((tag) => /^en-[a-z]{2}$/i.test(tag)) ?? "en";
  // A field must read back what it shows, and it cannot read 10,00,000. Where that is written, the day comes first.
  return parseAmount(formatAmount(MILLION, WHOLE, locale), WHOLE, locale) === MILLION ? locale : "en-GB";
}
