import { useMemo } from "react";
import { useIntl } from "react-intl";
import type { Playback } from "../generated/http";
import { cardsByPlace, cardsOf, check } from "./check";
import { Mark } from "./Mark";
import { fateOf, seedKey } from "./seeds";
import type { Verdict } from "./verdict";
import { standingOf, standings } from "./words";

function verdictOn({ proof, frames, exposed, hero }: Playback): Verdict | null {
  const { hand, hole } = frames.at(-1) ?? {};
  if (!proof || !hand) return null;
  const known = hand.players.map(({ seat }) => exposed[seat] ?? (seat === hero ? hole?.cards : undefined));
  const cards = cardsOf(hand, known);
  const position = hand.players.findIndex(({ seat }) => seat === hero);
  // A file does not say whose copy it is, but a seed does.
  const own = proof.seeds.some((seed) => fateOf(seed, seedKey(), proof.commitment) === "used");
  return {
    hand: hand.number,
    commitment: proof.commitment,
    seed: position >= 0 ? fateOf(proof.seeds[position], seedKey(), proof.commitment) : own ? "used" : "watching",
    fault: check(proof, cards),
    cards: cardsByPlace(cards).length,
    seeds: proof.seeds.filter(Boolean).length,
    withdrawn: false,
  };
}

/** Checks a finished hand in this browser. A hand with no proof has no mark. */
export function HandProof({ playback }: { playback: Playback }) {
  const intl = useIntl();
  const verdict = useMemo(() => verdictOn(playback), [playback]);
  return verdict && <Mark verdict={verdict} label={intl.formatMessage(standings[standingOf(verdict)])} />;
}
