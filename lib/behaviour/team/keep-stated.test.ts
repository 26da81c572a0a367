import { expect, it } from "vitest";
import { keepStated } from "./keep-stated";

it("drops a number that the answer does not hold, at any depth, and keeps the rest", () => {
  const restated = { refund: { amount: 100, days: 3, urgent: true }, lines: [20, 7], note: "5" };
  expect(keepStated(restated, "Refund $20 within three days.")).toEqual({
    refund: { days: 3, urgent: true },
    note: "5",
  });
});

it("knows a number under its scale, or as a percentage", () => {
  const restated = { deal: 1_500_000, margin: 0.07, score: 85 };
  expect(keepStated(restated, "A $1.5M deal at 7% scores 85%.")).toEqual(restated);
});
