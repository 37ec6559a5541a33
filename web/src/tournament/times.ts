import type { IntlShape } from "react-intl";
import type { Repeat } from "../generated/socket";

export type Weekday = Repeat["days"][number];
export const WEEKDAYS: Weekday[] = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

const DAY_MS = 86_400_000;

/** How far a zone's clocks are ahead of UTC at that moment. */
function offsetAt(time: number, timeZone: string): number {
  const name = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" }).format(time);
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(name) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
}

/** What the zone's clocks show, as `2027-01-08T20:00`. */
export function wallTime(time: number, zone: string): string {
  return new Date(time + offsetAt(time, zone)).toISOString().slice(0, 16);
}

/** When the zone's clocks first show that, or null if it is no time. One that they skip comes as much later. */
export function timeOf(wall: string, zone: string): number | null {
  const shown = Date.parse(`${wall}Z`);
  if (Number.isNaN(shown)) return null;
  const before = shown - offsetAt(shown - DAY_MS, zone);
  const after = shown - offsetAt(shown + DAY_MS, zone);
  return [before, after].find((time) => time + offsetAt(time, zone) === shown) ?? before;
}

export function weekdayOf(wall: string): Weekday | undefined {
  return WEEKDAYS[(new Date(`${wall}Z`).getUTCDay() + 6) % 7];
}

/** The first wall time later than `after` that is `time` o'clock on one of these days. */
export function nextWallTime(after: number, zone: string, { days, time }: Repeat): string {
  const now = wallTime(after, zone);
  const week = Array.from({ length: 8 }, (_, day) => wallTime(Date.parse(`${now}Z`) + day * DAY_MS, "UTC"));
  const walls = week.map((day) => `${day.slice(0, 10)}T${time}`);
  return walls.find((wall) => wall > now && days.some((day) => day === weekdayOf(wall))) ?? now;
}

/** Whether this device's clock shows another time than the zone's. */
export function clocksDiffer(time: number, zone: string): boolean {
  return offsetAt(time, zone) !== -new Date(time).getTimezoneOffset() * 60_000;
}

/** "Fri, Jan 8, 8:00 PM" on this device's clock, which is named if it is not the room's. */
export function timeName(intl: IntlShape, time: number, zone: string): string {
  const timeZoneName = clocksDiffer(time, zone) ? "short" : undefined;
  const day = { weekday: "short", month: "short", day: "numeric" } as const;
  return intl.formatDate(time, { ...day, hour: "numeric", minute: "2-digit", timeZoneName });
}

export function dayName(intl: IntlShape, day: Weekday, weekday: "long" | "short"): string {
  // 2024 began on a Monday.
  return intl.formatDate(Date.UTC(2024, 0, 1 + WEEKDAYS.indexOf(day)), { weekday, timeZone: "UTC" });
}
