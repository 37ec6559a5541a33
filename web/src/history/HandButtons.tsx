import { ReportButton } from "../cases/ReportButton";
import type { Playback } from "../generated/http";

export interface OwnHand {
  game: string;
  number: number;
  playback: Playback;
}

/** What a player can do with a hand that they were dealt into. */
export function HandButtons({ game, number, playback: { seating, hero } }: OwnHand) {
  const viewer = seating.seats.find(({ seat }) => seat === hero)?.player ?? "";
  return <ReportButton seats={seating.seats} hand={{ game, number }} viewer={viewer} />;
}
