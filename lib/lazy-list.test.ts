import { expect, it, vi } from "vitest";
import { batchesOf } from "./batches";
import { mapLazily } from "./lazy-list";

it("makes no more items than the batch in hand", () => {
  const double = vi.fn((number: number) => number * 2);
  const list = mapLazily([1, 2, 3, 4, 5], double);
  const batches = batchesOf(list, 2);
  expect(list.length).toBe(5);
  expect(batches.next().value).toEqual([2, 4]);
  expect(double).toHaveBeenCalledTimes(2);
  expect([...batches]).toEqual([[6, 8], [10]]);
});

it("can be gone through again", () => {
  const list = mapLazily([1, 2], String);
  expect([...list, ...list]).toEqual(["1", "2", "1", "2"]);
});
