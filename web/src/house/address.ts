import type { PlayHouseGame } from "../generated/http";

export type Wish = Required<PlayHouseGame>;

/** It names a kind of table, not one table, so it still leads into play once that one has closed. */
export function addressOf({ game, shared, currency }: Wish): string {
  return `/house/${game}/${shared ? "shared" : "own"}/${currency}`;
}
