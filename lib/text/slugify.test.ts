import { expect, it } from "vitest";
import { firstFree, slugify } from "./slugify";

it.each([
  ["  The Pilot’s Café (v2)! ", "the-pilots-cafe-v2"],
  ["../..", ""],
  ["研究", ""],
  [`${"a".repeat(63)} b`, "a".repeat(63)],
])('makes "%s" into "%s"', (text, slug) => {
  expect(slugify(text)).toBe(slug);
});

it("numbers a taken name from 2", () => {
  const taken = ["tides", "tides-2"];
  expect(["moon", "tides"].map((base) => firstFree(base, (name) => taken.includes(name)))).toEqual([
    "moon",
    "tides-3",
  ]);
});
