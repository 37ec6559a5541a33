import type { Playback } from "../generated/http";

export interface OwnHand {
  game: string;
  number: number;
  playback: Playback;
}

/** What a player can do with a hand that they were dealt into. */
export function HandButtons(hand: OwnHand) {
  return <>{hand && null}</>;
}
