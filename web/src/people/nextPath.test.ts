import { expect, test } from "vitest";
import { nextPath } from "./nextPath";

test.each([
  ["/table/Yt7Qw2LmZp", "/table/Yt7Qw2LmZp"],
  ["", "/"],
  ["//other.example", "/"],
  ["/\\other.example", "/"],
  ["https://other.example", "/"],
])("next=%s leads to %s", (next, path) => expect(nextPath(new URLSearchParams({ next }))).toBe(path));
