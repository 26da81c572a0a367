import fc from "fast-check";
import { expect, it } from "vitest";
import { applyEdits, editBetween, positionAt } from "./span";

it("counts lines across every kind of line end", () => {
  const text = "a\r\nb\rc\nde";
  expect([0, 3, 5, 9].map((offset) => positionAt(text, offset))).toEqual([
    { line: 1, column: 1 },
    { line: 2, column: 1 },
    { line: 3, column: 1 },
    { line: 4, column: 3 },
  ]);
});

it("applies edits in any order, even an insertion where a replacement starts", () => {
  const edits = [
    { start: 4, end: 4, text: "very " },
    { start: 4, end: 7, text: "high" },
    { start: 0, end: 3, text: "a" },
  ];
  expect(applyEdits("the low tide", edits)).toBe("a very high tide");
  expect(applyEdits("the low tide", edits.toReversed())).toBe("a very high tide");
});

it("finds the smallest edit between two texts, and never cuts a character in half", () => {
  expect(editBetween("low tide", "low neap tide")).toEqual({ start: 4, end: 4, text: "neap " });
  // These share their first halves or their second ones.
  const text = fc.string({ unit: fc.constantFrom("a", "\n", "😀", "😁", "🈁"), maxLength: 6 });
  const property = fc.property(text, text, (before, after) => {
    const edit = editBetween(before, after);
    if (!edit) return before === after;
    expect(applyEdits(before, [edit])).toBe(after);
    return !/\p{Cs}/u.test(`${edit.text} ${before.slice(edit.start, edit.end)}`);
  });
  fc.assert(property, { seed: 20261225, numRuns: 1_000 });
});
