/** Dates or times by the room's clock, as the API takes them. A last date is included. */
export interface Period {
  since?: string;
  until?: string;
}

export const PRESETS = ["today", "week", "month", "last-month", "year"] as const;
export type Preset = (typeof PRESETS)[number];

export function todayIn(timeZone: string, now = Date.now()): string {
  const parts = new Intl.DateTimeFormat("en", { timeZone, year: "numeric", month: "2-digit", day: "2-digit" });
  const { year, month, day } = Object.fromEntries(parts.formatToParts(now).map(({ type, value }) => [type, value]));
  return `${year}-${month}-${day}`;
}

export function daysLater(date: string, days: number): string {
  return new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);
}

export function periodOf(preset: Preset, today: string): Required<Period> {
  const first = `${today.slice(0, 7)}-01`;
  if (preset === "last-month") return { since: `${daysLater(first, -1).slice(0, 7)}-01`, until: daysLater(first, -1) };
  const since = { today, week: daysLater(today, -6), month: first, year: `${today.slice(0, 4)}-01-01` }[preset];
  return { since, until: today };
}

/** A date on the room's calendar is no moment, so it must not shift with the browser's zone. */
export const CALENDAR_DAY = { timeZone: "UTC", weekday: "short", day: "numeric", month: "short" } as const;
