import fc from "fast-check";
import { expect, it } from "vitest";
import { diffRows, foldRows } from "./diff-rows";

it("pairs changed lines and marks the words that differ", () => {
  expect(diffRows("the low tide", "the high tide\nnew")).toEqual([
    {
      kind: "changed",
      left: { number: 1, parts: ["the ", "low", " tide"] },
      right: { number: 1, parts: ["the ", "high", " tide"] },
    },
    { kind: "changed", left: null, right: { number: 2, parts: ["new"] } },
  ]);
});

it("folds all but three unchanged lines on each side of a change", () => {
  const before = Array.from({ length: 20 }, (_, at) => `line ${at + 1}`).join("\n");
  const rows = foldRows(diffRows(before, before.replace("line 10", "ten")));
  const shown = rows.map((row) => (row.kind === "fold" ? `${row.lines} hidden` : row.left?.number));
  expect(shown).toEqual(["6 hidden", 7, 8, 9, 10, 11, 12, 13, "7 hidden"]);
});

it("unfolds around a line that is wanted", () => {
  const text = Array.from({ length: 20 }, (_, at) => `line ${at + 1}`).join("\n");
  const rows = foldRows(diffRows(text, text), ({ right }) => right?.number === 5);
  const shown = rows.map((row) => (row.kind === "fold" ? row : row.right?.number));
  expect(shown).toEqual([1, 2, 3, 4, 5, 6, 7, 8, { kind: "fold", from: 9, lines: 12 }]);
});

it("accounts for every line of both texts, in order and under its own number", () => {
  const lines = fc.array(fc.constantFrom("a", "a", "a", "a b", " b ", "潮 🌊"), {
    maxLength: 25,
    size: "max",
  });
  const property = fc.property(lines, lines, (left, right) => {
    const rows = foldRows(diffRows(left.join("\r\n"), right.join("\n")));
    for (const side of ["left", "right"] as const) {
      const text = { left, right }[side];
      let count = 0;
      for (const row of rows) {
        if (row.kind === "fold") count += row.lines;
        else if (row[side])
          expect([row[side].parts.join(""), row[side].number]).toEqual([text[count++], count]);
      }
      expect(count).toBe(text.length);
    }
  });
  fc.assert(property, { seed: 20261225, numRuns: 300 });
});
