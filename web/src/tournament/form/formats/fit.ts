import type { Bounty, Flights, TournamentSettings, Twister } from "../../../generated/socket";
import { TEMPLATES } from "../../../generated/templates";
import type { Draft } from "../draft";

export const MOST_AFTER_MINUTES = 365 * 1440;

export function flightsOf({ flights, start }: Draft): Flights | null {
  return start === "scheduled" ? flights : null;
}

export function mayBeLive({ bounty, satellite, flights, twister, seats_only, entries_at_once }: Draft): boolean {
  return !(bounty || satellite || flights || twister || seats_only) && entries_at_once === 1;
}

/** When this draft's mystery bounties could start. */
export function mysteryStarts(draft: Draft): Bounty["starts"][] {
  return ["entries-closed", "level", "money", ...(flightsOf(draft) ? (["day-2"] as const) : [])];
}

function fitBounty(draft: Draft, bounty: Bounty): Bounty {
  const starts = bounty.kind === "mystery" && mysteryStarts(draft).includes(bounty.starts) && bounty.starts;
  return {
    ...bounty,
    cash_percent: bounty.kind === "progressive" ? bounty.cash_percent : TEMPLATES.knockout.bounty.cash_percent,
    starts: starts || "entries-closed",
    after_level: starts === "level" ? bounty.after_level : null,
  };
}

/** A day out of range stops the form by itself. This lets the outlook say that the days are out of order. */
function fitFlights(flights: Flights): Flights {
  const within = (minutes: number) => Math.max(0, Math.min(minutes, MOST_AFTER_MINUTES));
  return {
    ...flights,
    day_ones: flights.day_ones.map(within),
    later_days: flights.later_days.map((day) => ({ ...day, after_minutes: within(day.after_minutes) })),
  };
}

function fitTwister(twister: Twister): Twister {
  const drawn = (multiplier: number) => twister.odds.some((row) => row.multiplier === multiplier);
  return { ...twister, boost_on: twister.boost_on.filter(drawn) };
}

/** The formats' own settings, and the others that they overrule. */
export function formatSettings(draft: Draft): Partial<TournamentSettings> {
  const flights = flightsOf(draft);
  return {
    entries_at_once: draft.start === "scheduled" ? draft.entries_at_once : 1,
    api_bots: draft.api_bots && !draft.live,
    bounty: draft.bounty && fitBounty(draft, draft.bounty),
    flights: flights && fitFlights(flights),
    twister: draft.twister && fitTwister(draft.twister),
    ...(flights && { bubble_pause: false }),
    ...(draft.satellite && { prizes: TEMPLATES.satellite.prizes, deals: false, deal_reserve: 0 }),
  };
}
