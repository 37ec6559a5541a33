import type { Currency } from "../generated/http";

/** A hand from a file may be in a currency that the room does not have. */
export function currencyOf({ currency, decimals }: { currency: string; decimals: number }): Currency {
  return { code: currency || "chips", decimals, free: false, rate: null };
}
