import { useSuspenseQuery } from "@tanstack/react-query";
import { useMe, useSession } from "../../../api/session";
import type { Currency } from "../../../generated/http";
import type { TournamentSettings } from "../../../generated/socket";
import { TEMPLATES } from "../../../generated/templates";
import { listingFor } from "../../../lobby/listing";
import { connection } from "../../../socket/connection";
import { timeOf, wallTime } from "../../times";
import { rescaled, type Draft } from "../draft";

const MINUTE_MS = 60_000;
/** How long before its target a satellite starts: the first of these that is still to come. */
const LEADS_MS = [1440, 180, 60, 10].map((minutes) => minutes * MINUTE_MS);
const ENTRIES_A_TICKET = 5;

export interface Target {
  id: string;
  settings: TournamentSettings;
  currency: Currency;
  value: number;
  /** Of its last Day 1; null for a Sit & Go. */
  lastStart: number | null;
}

/** The tournaments that would take a ticket, the likeliest first: one that sells no seats, then the dearest. */
export function useTargets(): Target[] {
  const { currencies } = useSession();
  const { tournaments } = useSuspenseQuery(listingFor(useMe().id)).data;
  const targets = tournaments.flatMap(({ id, home, phase, later_flights, ...listing }) => {
    const settings = listing.settings as TournamentSettings;
    const { starts_at, flights, buy_in, fee } = settings;
    const currency = currencies.find(({ code, free }) => code === settings.currency && !free);
    const open = phase === "announced" || phase === "registering" || later_flights;
    if (!open || home || !currency || settings.twister || !buy_in) return [];
    const lastStart = starts_at && starts_at + (flights?.day_ones.at(-1) ?? 0) * MINUTE_MS;
    return { id, settings, currency, value: buy_in + fee, lastStart };
  });
  const rank = ({ settings }: Target) => Number(settings.seats_only) + Number(settings.start === "scheduled");
  return targets.sort((a, b) => rank(b) - rank(a) || b.value - a.value || (a.lastStart ?? 0) - (b.lastStart ?? 0));
}

function startBefore({ lastStart }: Target, { wall, time_zone }: Draft): string {
  if (lastStart === null || (timeOf(wall, time_zone) ?? Infinity) < lastStart) return wall;
  const lead = LEADS_MS.find((ms) => lastStart - ms > connection.now() + 5 * MINUTE_MS);
  return lead ? wallTime(lastStart - lead, time_zone) : wall;
}

/** A satellite to that target: in its currency, cheaper than its ticket, and over before it starts. */
export function aimed(draft: Draft, target: Target | undefined): Draft {
  const usual = TEMPLATES.satellite.satellite;
  if (!target) return { ...draft, satellite: usual };
  const next = rescaled(draft, draft.currency.decimals, target.currency);
  const priceFor = (value: number) => Math.ceil(value / ENTRIES_A_TICKET);
  const follows = next.buy_in >= target.value || next.buy_in === priceFor(next.satellite?.value ?? NaN);
  const wall = startBefore(target, draft);
  return {
    ...next,
    buy_in: follows ? priceFor(target.value) : next.buy_in,
    wall,
    moved: wall === draft.wall ? draft.moved : { from: draft.wall, to: wall },
    satellite: {
      ...usual,
      target: target.id,
      target_name: target.settings.name,
      value: target.value,
      direct_seat: target.settings.seats_only || Boolean(draft.satellite?.direct_seat),
    },
  };
}
