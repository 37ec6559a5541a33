import type { Table } from "../../table/context";
import type { Contest } from "./context";

/** What the director waits to hear from the viewer, the most pressing first. */
export function askedOf({ entry, progress, mayVote }: Contest, viewer: string): Table["asks"] {
  if (entry?.status !== "playing") return null;
  const { talks, motion, stops } = progress;
  if (entry.offer_until !== null) return { kind: "rebuy", id: entry.offer_until, deadline: entry.offer_until };
  const boost = progress.twister?.offer;
  if (boost && !boost.agreed.includes(viewer)) return { kind: "boost", id: boost.id, deadline: boost.until };
  if (talks?.terms && !talks.accepted.includes(viewer))
    return { kind: "deal", id: talks.terms.id, deadline: talks.terms.until };
  if (motion && mayVote) return { kind: "vote", id: motion.id, deadline: motion.until };
  const addOn = stops.find(({ reason }) => reason === "add-on");
  return addOn && entry.may_add_on ? { kind: "add-on", id: entry.id, deadline: addOn.until } : null;
}
