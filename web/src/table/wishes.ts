import { DEFAULT_WISHES } from "../generated/defaults";
import type { Wishes } from "../generated/socket";

const KEY = "fullring.wishes";

/** What this browser last chose, to send with a request for a seat. What costs chips is never carried. */
export function rememberedWishes(): Wishes {
  return { ...DEFAULT_WISHES, ...JSON.parse(localStorage.getItem(KEY) ?? "{}"), straddle: false, buy_button: false };
}

export function rememberWishes(change: Partial<Wishes>): void {
  localStorage.setItem(KEY, JSON.stringify({ ...rememberedWishes(), ...change }));
}
