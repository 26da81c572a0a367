import { expect, it } from "vitest";
import { keysFor } from "./use-row-keys";

it.each([
  ["a row is added above", ["a", "b"], ["new", "a", "b"], [2, 0, 1]],
  ["a row is removed above", ["a", "b", "c"], ["b", "c"], [1, 2]],
  ["rows change places", ["a", "b"], ["b", "a"], [1, 0]],
  ["one of two blank rows is typed in", ["", ""], ["x", ""], [0, 1]],
  ["a row comes to read like its neighbour", ["a", "ab"], ["ab", "ab"], [0, 1]],
])("keeps each row's key when %s", (_, before, after, keys) => {
  expect(keysFor(after, { rows: before, keys: [...before.keys()] })).toEqual(keys);
});
