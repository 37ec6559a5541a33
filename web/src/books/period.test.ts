import { expect, test } from "vitest";
import { periodOf, todayIn } from "./period";

test("today is the room's, not the browser's", () => {
  const now = Date.parse("2027-01-01T03:00Z");
  expect(["America/New_York", "Asia/Tokyo"].map((zone) => todayIn(zone, now))).toEqual(["2026-12-31", "2027-01-01"]);
});

test("periods reach back across the turn of a month and a year", () => {
  expect(periodOf("week", "2027-01-02")).toEqual({ since: "2026-12-27", until: "2027-01-02" });
  expect(periodOf("last-month", "2027-01-02")).toEqual({ since: "2026-12-01", until: "2026-12-31" });
  expect(periodOf("last-month", "2028-03-31")).toEqual({ since: "2028-02-01", until: "2028-02-29" });
});
