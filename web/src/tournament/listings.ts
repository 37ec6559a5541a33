import type { Lobby, TournamentListing } from "../generated/http";
import type { TournamentSettings } from "../generated/socket";
import { isOver } from "./details";

/** The HTTP types let a request leave settings out, but an answer has them all. */
export type Listed = TournamentListing & { settings: TournamentSettings };

/** Those that are still to end. One that a table voted for shows as that table. */
export function listed({ tournaments }: Lobby): Listed[] {
  return (tournaments as Listed[]).filter((listing) => !listing.home && !isOver(listing));
}

export function takesEntries({ phase, late_registration, later_flights }: Listed): boolean {
  return phase === "registering" || late_registration || later_flights;
}
