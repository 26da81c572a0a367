import fc from "fast-check";
import { expect, it } from "vitest";
import { mergeText } from "./merge-text";

const SEEDED = { seed: 20261225, numRuns: 1_000 };

/** Few distinct lines and mixed line ends, so that a diff can line them up in several ways. */
const anyText = fc
  .array(fc.constantFrom("a", "b", "\n", "\n", "\r\n", "\r"), { maxLength: 16 })
  .map((parts) => parts.join(""));

const BASE = ["one", "two", "three", "four", "five"];

/** The base with lines dropped, rewritten and added. Each new line says who wrote it. */
function editedBy(side: string): fc.Arbitrary<string> {
  const fates = fc.array(fc.constantFrom("keep", "keep", "drop", "rewrite", "add"), {
    minLength: BASE.length,
    maxLength: BASE.length,
  });
  return fc.tuple(fates, fc.constantFrom("", "\n")).map(([chosen, end]) => {
    const lines = BASE.flatMap((line, at) => {
      const own = `${side} ${line}`;
      return { keep: [line], drop: [], rewrite: [own], add: [line, own] }[chosen[at] ?? "keep"];
    });
    return lines.join("\n") + end;
  });
}

it.each([
  ["neighbouring lines", "a\nb\n", "A\nb\n", "a\nB\n", "A\nB\n"],
  ["a removal beside a change", "a\nb\nc\n", "a\nc\n", "a\nb\nC\n", "a\nC\n"],
  ["an addition beside a change", "a\nb\n", "a\nnew\nb\n", "a\nB\n", "a\nnew\nB\n"],
  ["a change that both made", "a\r\nb\r\n", "A\r\nb\r\nc", "A\r\nb\r\n", "A\r\nb\r\nc"],
])("merges %s", (_, base, ours, theirs, merged) => {
  expect(mergeText(base, ours, theirs)).toEqual({ ours: merged, theirs: merged, clean: true });
});

it("gives each side its own wording of a line that clashes, and the rest of both", () => {
  expect(mergeText("a\nb\nc\nd\ne\n", "A\nb\nours\nd\ne\n", "a\nb\ntheirs\nd\nE\n")).toEqual({
    ours: "A\nb\nours\nd\nE\n",
    theirs: "A\nb\ntheirs\nd\nE\n",
    clean: false,
  });
});

it("takes a change that one side made, or both alike, exactly", () => {
  const property = fc.property(anyText, anyText, (base, changed) => {
    const merged = { ours: changed, theirs: changed, clean: true };
    expect(mergeText(base, changed, base)).toEqual(merged);
    expect(mergeText(base, base, changed)).toEqual(merged);
    expect(mergeText(base, changed, changed)).toEqual(merged);
  });
  fc.assert(property, SEEDED);
});

it("never loses a line that a side wrote or both kept, and never invents one", () => {
  const property = fc.property(
    fc.constantFrom("", "\n"),
    editedBy("ours"),
    editedBy("theirs"),
    (end, ours, theirs) => {
      const merged = mergeText(BASE.join("\n") + end, ours, theirs);
      const lines = { ours: ours.split("\n"), theirs: theirs.split("\n") };
      const shared = BASE.filter(
        (line) => lines.ours.includes(line) && lines.theirs.includes(line),
      );
      for (const side of ["ours", "theirs"] as const) {
        const result = merged[side].split("\n");
        const written = lines[side].filter((line) => line.startsWith(side));
        expect(result).toEqual(expect.arrayContaining([...written, ...shared]));
        expect(["", ...lines.ours, ...lines.theirs]).toEqual(expect.arrayContaining(result));
      }
      expect(merged.clean).toBe(merged.ours === merged.theirs);
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 3_000 });
});
