import { expect, it } from "vitest";
import { clip, openingOf } from "./clip";

it.each([
  ["abc", "abc", "abc"],
  ["abcd", "ab…", "abc…"],
  ["🙂🙂🙂", "🙂🙂🙂", "🙂🙂🙂"],
  ["🙂🙂🙂🙂", "🙂🙂…", "🙂🙂🙂…"],
])("at three characters, %s is clipped to %s and opens with %s", (text, clipped, opening) => {
  expect(clip(text, 3)).toBe(clipped);
  expect(openingOf(text, 3)).toBe(opening);
});
