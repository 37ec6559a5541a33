import type { IntlShape } from "react-intl";
import type { Satellite, TournamentSettings } from "../../generated/socket";

type Sum = (amount: number) => string;

export function bountyPart({ buy_in, bounty }: TournamentSettings): number {
  return Math.floor((buy_in * (bounty?.percent ?? 0)) / 100);
}

/** A few words on each format, for a row in the lobby. */
export function formatGists(intl: IntlShape, settings: TournamentSettings, sum: Sum): string[] {
  const { satellite, flights, bounty, entries_at_once } = settings;
  return [
    satellite &&
      intl.formatMessage(
        { id: "gist.satellite", defaultMessage: "Win a seat at {name}" },
        { name: satellite.target_name },
      ),
    flights &&
      intl.formatMessage(
        { id: "gist.flights", defaultMessage: "{count, plural, one {Day 1} other {# flights}} to level {level}" },
        { count: flights.day_ones.length, level: flights.last_level },
      ),
    bounty &&
      intl.formatMessage(
        { id: "gist.bounty", defaultMessage: "Bounty: {part} of the buy-in" },
        { part: sum(bountyPart(settings)) },
      ),
    entries_at_once > 1 &&
      intl.formatMessage({ id: "gist.entries", defaultMessage: "Up to {most} at once" }, { most: entries_at_once }),
  ].flatMap((words) => words || []);
}

/** "25", "Ticket" or "Live seat + 5" (F5). */
export function prizeName(intl: IntlShape, amount: number, satellite: Satellite | null | undefined, sum: Sum): string {
  if (!satellite || amount < satellite.value + (satellite.package?.travel ?? 0)) return sum(amount);
  const rest = amount - satellite.value;
  return intl.formatMessage(
    {
      id: "gist.ticketPrize",
      defaultMessage: "{live, select, true {Live seat} other {Ticket}}{rest, plural, =0 {} other { + {money}}}",
    },
    { live: String(Boolean(satellite.package)), rest, money: sum(rest) },
  );
}
