import { useMemo } from "react";
import { useIntl } from "react-intl";
import { useMe } from "../api/session";
import type { Playback } from "../generated/http";
import { Mark } from "./Mark";
import { verdictOn } from "./replayed";
import { seedKey } from "./seeds";
import { standingOf, standings } from "./words";

/** Checks a finished hand in this browser. A hand with no proof has no mark. */
export function HandProof({ playback }: { playback: Playback }) {
  const intl = useIntl();
  const { id } = useMe();
  const verdict = useMemo(() => verdictOn(playback, id, seedKey()), [playback, id]);
  return verdict && <Mark verdict={verdict} label={intl.formatMessage(standings[standingOf(verdict)])} />;
}
