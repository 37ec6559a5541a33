import { expect, test } from "vitest";
import { formatClock, readClock } from "./clock";
import { nextWallTime, timeOf, wallTime } from "./times";

test.each([
  ["2027-01-08T20:00", "Europe/Berlin", "2027-01-08T19:00Z"],
  ["2027-07-09T20:00", "Europe/Berlin", "2027-07-09T18:00Z"],
  ["2027-03-28T02:30", "Europe/Berlin", "2027-03-28T01:30Z"],
  ["2027-03-28T20:00", "Europe/Berlin", "2027-03-28T18:00Z"],
  ["2027-10-31T02:30", "Europe/Berlin", "2027-10-31T00:30Z"],
  ["2027-01-08T20:00", "America/St_Johns", "2027-01-08T23:30Z"],
  ["2027-01-08T20:00", "UTC", "2027-01-08T20:00Z"],
])("%s in %s is %s", (wall, zone, utc) => {
  expect(timeOf(wall, zone)).toBe(Date.parse(utc));
});

test("an empty field is no time", () => {
  expect(timeOf("", "UTC")).toBeNull();
});

test("the next Friday is by the room's calendar, and a week on once its time has passed", () => {
  const friday = { days: ["fri" as const], time: "20:00" };
  const time = Date.parse("2027-01-08T12:00Z");
  expect(wallTime(time, "Asia/Tokyo")).toBe("2027-01-08T21:00");
  expect(nextWallTime(time, "Europe/Berlin", friday)).toBe("2027-01-08T20:00");
  expect(nextWallTime(time, "Asia/Tokyo", friday)).toBe("2027-01-15T20:00");
});

test("the level clock stands while play does, and an hourly break comes nearer all the same", () => {
  const ends = { level_ends: 600_000, registration_ends: null, rebuys_end: null, next_break: null };
  const clock = { ...ends, played: 60_000, next_break_at: 9_000_000 };
  expect(readClock({ ...clock, since: null }, 8_000_000)).toMatchObject({ levelLeft: 540_000, breakIn: 1_000_000 });
  expect(readClock({ ...clock, since: 7_970_000 }, 8_000_000)).toMatchObject({ played: 90_000, levelLeft: 510_000 });
  expect([0, 1, 247_000, 3_847_000].map(formatClock)).toEqual(["0:00", "0:01", "4:07", "1:04:07"]);
});
