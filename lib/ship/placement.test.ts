import { expect, it } from "vitest";
import { isBehind } from "./placement";

it.each([
  ["an older version", 1, 2, false, true],
  ["the live version", 2, 2, false, false],
  ["a version that was rolled back from", 3, 2, false, true],
  ["a newer version on trial", 3, 2, true, false],
  ["a trial that a release has overtaken", 3, 4, true, true],
  ["a trial of a design with no live version", 1, null, true, false],
  ["a linked draft", null, 2, false, false],
])("says whether %s is behind", (_, version, live, isTesting, expected) => {
  expect(isBehind(version, live, isTesting)).toBe(expected);
});
