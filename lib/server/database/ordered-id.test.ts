import { expect, it, onTestFinished, vi } from "vitest";
import { z } from "zod";
import { orderedId } from "./ordered-id";

it("gives UUIDs that sort by time, and differ within a millisecond", () => {
  const now = vi.spyOn(Date, "now");
  onTestFinished(() => now.mockRestore());
  const idAt = (time: number): string => {
    now.mockReturnValue(time);
    return orderedId();
  };
  const ids = [9, 10, 16, 2 ** 16, 2 ** 41].map(idAt);
  expect(ids.toSorted()).toEqual(ids);
  expect(z.array(z.uuidv7()).parse(ids)).toEqual(ids);
  expect(idAt(1)).not.toBe(idAt(1));
});
