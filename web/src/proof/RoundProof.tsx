import { useMemo } from "react";
import { useIntl } from "react-intl";
import type { PastRound } from "../generated/http";
import type { RoundView } from "../generated/socket";
import { Mark } from "./Mark";
import { cardsSeen, checkRound } from "./round";
import { fateOf, seedKey } from "./seeds";
import type { Verdict } from "./verdict";
import { standingOf, standings } from "./words";

type Past = Pick<PastRound, "player" | "discards" | "proof"> & { round: RoundView };

function verdictOn({ player, round, discards, proof }: Past): Verdict | null {
  if (!proof) return null;
  const seen = cardsSeen(round, player, { cards: [], discards });
  return {
    hand: round.number,
    commitment: proof.commitment,
    seed: fateOf(proof.seeds[round.boxes.findIndex((box) => box.player === player)], seedKey(), proof.commitment),
    fault: checkRound(proof, round, seen),
    cards: seen.length,
    seeds: proof.seeds.filter(Boolean).length,
    withdrawn: false,
  };
}

/** Checks a finished round in this browser. A round with no proof has no mark. */
export function RoundProof({ past }: { past: Past }) {
  const intl = useIntl();
  const verdict = useMemo(() => verdictOn(past), [past]);
  return verdict && <Mark unit="round" verdict={verdict} label={intl.formatMessage(standings[standingOf(verdict)])} />;
}
