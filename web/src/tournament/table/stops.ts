import type { Progress, Stop } from "../../generated/socket";

/** The stop to warn of. `starting` is none: word of its end can trail the first deal, and a restart sets it in mid-hand. */
export function comingStop({ stops }: Pick<Progress, "stops">): Stop["reason"] | undefined {
  return stops.find(({ reason }) => reason !== "starting")?.reason;
}
