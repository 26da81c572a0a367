import fc from "fast-check";
import { expect, it } from "vitest";
import type { Content } from "@/lib/formats/content";
import { teamContentOf } from "@/lib/formats/team/team-content";
import { contentFrom } from "@/test/definition";
import { mergeContent } from "./merge-content";

const SEEDED = { seed: 20261225, numRuns: 1_000 };

/** A design as named texts. Every word in them is unique, so that its fate can be followed. */
type Parts = [name: string, words: string[]][];

const BASE: Parts = ["main", "fileA", "fileB", "itemA", "itemB", "itemC"].map((name) => [
  name,
  [" ", " ", "\n", " ", "\r\n", "\n", " ", "\n"].map((gap, at) => `${name}Q${at}x${gap}`),
]);

const anyEdits = fc.array(
  fc.record({
    act: fc.constantFrom(
      "add",
      "add",
      "add",
      "change",
      "change",
      "cut",
      "cut",
      "drop",
      "new",
      "move",
    ),
    part: fc.nat(7),
    at: fc.nat(8),
    gap: fc.constantFrom(" ", "\n"),
  }),
  { maxLength: 6 },
);
type Edits = typeof anyEdits extends fc.Arbitrary<infer Value> ? Value : never;

function edited(side: string, edits: Edits): Parts {
  const parts = structuredClone(BASE);
  for (const [index, { act, part, at, gap }] of edits.entries()) {
    const place = part % parts.length;
    const [, words = []] = parts[place] ?? [];
    const word = `${side}Q${index}x${gap}`;
    const name = `${at % 2 ? "file" : "item"}N${part % 2}`;
    if (act === "add") words.splice(at, 0, word);
    if (act === "change") words.splice(at, 1, word);
    if (act === "cut") words.splice(at, 1 + (part % 3));
    if (act === "drop" && place > 0) parts.splice(place, 1);
    if (act === "move" && place > 0) parts.push(...parts.splice(place, 1));
    if (act === "new" && !parts.some(([other]) => other === name)) parts.push([name, [word]]);
  }
  return parts;
}

function textsOf(parts: Parts, prefix: string): [string, string][] {
  return parts
    .filter(([name]) => name.startsWith(prefix))
    .map(([name, words]) => [name, words.join("")]);
}

function bundleOf(parts: Parts) {
  const file = ([name, text]: [string, string]) =>
    ({ path: `${name}.md`, text, encoding: "utf-8" }) as const;
  const [main = ["main", ""]] = textsOf(parts, "main");
  return [file(main), ...textsOf(parts, "file").map(file)] as const;
}

const KINDS: Record<string, (parts: Parts) => Content> = {
  "an agent": (parts) => ({
    ...contentFrom(""),
    files: [...bundleOf(parts)],
    sidecar: {
      triggerCases: textsOf(parts, "item").map(([id, prompt]) => ({
        id,
        prompt,
        shouldTrigger: true,
        confirmed: true,
      })),
    },
  }),
  "a team": (parts) => ({
    ...teamContentOf([...bundleOf(parts)], "muster"),
    sidecar: {
      overrides: textsOf(parts, "item").map(([id, value]) => ({ id, value, over: null })),
    },
  }),
};

const matchesIn = (content: Content, pattern: RegExp): string[] =>
  JSON.stringify(content)
    .replace(/\\[rn]/g, " ")
    .match(pattern) ?? [];
const wordsIn = (content: Content) => matchesIn(content, /\w*Q\w*/g);
const itemsIn = (content: Content) => matchesIn(content, /item[A-C]"/g);

it.each(Object.keys(KINDS))(
  "lets no edit to %s vanish without a conflict that shows it",
  (kind) => {
    const outcomes = { clean: 0, conflicted: 0 };
    const property = fc.property(anyEdits, anyEdits, (ourEdits, theirEdits) => {
      const contentOf = KINDS[kind] ?? expect.unreachable();
      const base = contentOf(BASE);
      const sides = {
        ours: contentOf(edited("ours", ourEdits)),
        theirs: contentOf(edited("theirs", theirEdits)),
      };
      const merged = mergeContent(base, sides.ours, sides.theirs);
      const [before, ours, theirs] = [wordsIn(base), wordsIn(sides.ours), wordsIn(sides.theirs)];

      for (const side of ["ours", "theirs"] as const) {
        const [own, result] = [wordsIn(sides[side]), wordsIn(merged[side])];
        const written = own.filter((word) => !before.includes(word));
        const removed = before.filter((word) => !own.includes(word));
        const untouched = before.filter((word) => ours.includes(word) && theirs.includes(word));
        expect(result).toEqual(expect.arrayContaining([...written, ...untouched]));
        expect(result.filter((word) => removed.includes(word))).toEqual([]);
        expect([...ours, ...theirs]).toEqual(expect.arrayContaining(result));
        expect(new Set(result).size).toBe(result.length);

        const shared = (content: Content) =>
          itemsIn(content).filter(
            (id) => itemsIn(sides.ours).includes(id) && itemsIn(sides.theirs).includes(id),
          );
        if (shared(sides[side]).join() !== shared(base).join()) {
          expect(shared(merged[side])).toEqual(shared(sides[side]));
        }
      }
      expect(merged.clean).toBe(JSON.stringify(merged.ours) === JSON.stringify(merged.theirs));
      outcomes[merged.clean ? "clean" : "conflicted"]++;
    });
    fc.assert(property, SEEDED);
    expect(outcomes.clean).toBeGreaterThan(outcomes.conflicted);
    expect(outcomes.conflicted).toBeGreaterThan(100);
  },
);
