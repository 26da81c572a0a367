import fc from "fast-check";
import { expect, it } from "vitest";
import { editsBetween, lineEditsBetween, selectionAfter, wordEditsBetween } from "./edits-between";
import { applyEdits } from "./span";

const anyText = fc
  .array(
    fc.constantFrom(
      "a",
      "ab",
      "long ".repeat(60),
      " ",
      " ",
      "-",
      "\n",
      "\r\n",
      "潮",
      "🌊",
      "🌋",
      "\u0301",
      "\ud83d",
    ),
  )
  .map((parts) => parts.join(""));

it("gives edits that make the one text of the other, at any grain", () => {
  const property = fc.property(anyText, anyText, (before, after) => {
    for (const between of [lineEditsBetween, wordEditsBetween, editsBetween]) {
      expect(applyEdits(before, between(before, after))).toBe(after);
    }
  });
  fc.assert(property, { seed: 20261225, numRuns: 1_000 });
});

it.each([
  ["between two changes", "one t[]wo three", "zero one t[]wo three four"],
  ["between changed lines", "a\nke[ep]\nb\n", "new\nA\nke[ep]\nB\n"],
  ["before what is put in at the cursor", "hello[]", "hello[] world"],
  ["without what is put at its ends", "a [bc] d", "a +[bc]+ d"],
  ["where its text was removed", "one t[w]o three", "one []three"],
])("keeps a selection %s", (_, before, after) => {
  const plain = (text: string) => text.replace(/[[\]]/g, "");
  const selection = (text: string) => [text.indexOf("["), text.indexOf("]") - 1] as const;
  const edits = editsBetween(plain(before), plain(after));
  expect(selectionAfter(edits, ...selection(before))).toEqual(selection(after));
});
