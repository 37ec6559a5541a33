import { expect, test } from "vitest";
import type { AtEntry, Update } from "../generated/socket";
import { addressOf, entryAt, forEntry } from "./address";

test("an address names its game and entry", () => {
  for (const entry of [0, 1, 15]) expect(entryAt(addressOf("a-b_C", entry))).toEqual({ game: "a-b_C", entry });
  expect(entryAt("pool~x")).toEqual({ game: "pool~x", entry: 0 });
});

test("an entry hears only of its own table", () => {
  const at = (entry: number): AtEntry => ({ type: "at-entry", entry, events: [{ type: "voided", hand: entry }] });
  const update: Update = { type: "update", game: "g", seq: 1, now: 0, public: [], private: [at(0), at(1), at(2)] };
  expect(forEntry(update, 1)).toEqual({ ...update, private: [{ type: "voided", hand: 1 }] });
});
