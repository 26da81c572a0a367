import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse, stringify } from "yaml";
import { arbitraryJson } from "@/test/arbitrary-team";
import { isRecord, type Json } from "../json";
import { readYamlDocument } from "./yaml-document";
import { editYamlDocument, writeYamlDocument } from "./yaml-document-edit";

/** Name, the text, what it is to say, and the text afterwards. */
const EDITS: [string, string, Json, string][] = [
  ["keeps spacing and a comment", "a:   1  # one\nb: 2\n", { a: 3, b: 2 }, "a:   3  # one\nb: 2\n"],
  ["keeps quotes", `a: 'x'\nb: "y"\n`, { a: "it's", b: "z" }, `a: 'it''s'\nb: "z"\n`],
  ["drops quotes that only typing needed", 'a: "high "\n', { a: "high tide" }, "a: high tide\n"],
  ["fills an empty value", "a: # soon\nb: 2", { a: "x", b: 2 }, "a: x # soon\nb: 2"],
  ["adds a key after its neighbour", "a: 1\nc: 3\n", { a: 1, b: 2, c: 3 }, "a: 1\nb: 2\nc: 3\n"],
  [
    "keeps the comment above a removed key",
    "a: 1\n# b\nb: 2\nc: 3\n",
    { a: 1, c: 3 },
    "a: 1\n# b\nc: 3\n",
  ],
  ["renames a key", "a:\n  x: 1 # one\n", { b: { x: 1 } }, "b:\n  x: 1 # one\n"],
  ["removes the key on a dash's line", "- a: 1\n  b: 2\n", [{ b: 2 }], "- b: 2\n"],
  ["adds to a list at the margin", "a:\n- x\n- z\n", { a: ["x", "w", "z"] }, "a:\n- x\n- w\n- z\n"],
  [
    "moves items with their comments",
    "a:\n  # first\n  - id: x # ex\n\n  # second\n  - id: z\nb: 1\n",
    { a: [{ id: "z" }, { id: "x" }], b: 1 },
    "a:\n  # second\n  - id: z\n\n  # first\n  - id: x # ex\nb: 1\n",
  ],
  ["empties a list", "a: # all\n  - x\nb: 1\n", { a: [], b: 1 }, "a: [] # all\nb: 1\n"],
  ["adds to a flow list", 'a: [ "x","y" ]\n', { a: ["x", "y", "z"] }, 'a: [ "x","y", "z" ]\n'],
  ["changes a flow map", "a: {x: 1, z: 2} # c\n", { a: { z: 3 } }, "a: {z: 3} # c\n"],
  ["keeps JSON as JSON", '{\n  "a": 1\n}', { a: 1, b: "x" }, '{\n  "a": 1,\n  "b": "x"\n}'],
  ["keeps a block's indent", "a: |\n    x\n    y\n", { a: "x\nz\n" }, "a: |\n    x\n    z\n"],
  ["turns a line into a block", "a: x # c\n", { a: "x\ny" }, "a: |- # c\n  x\n  y\n"],
  [
    "follows the file's indent",
    "a:\n    x: 1\n",
    { a: { x: 1 }, b: { z: 2 } },
    "a:\n    x: 1\nb:\n    z: 2\n",
  ],
  [
    "keeps each line's end",
    "a: 1\r\nb: 2\nc: 3\r\n",
    { a: 1, b: 2, c: 3, d: 4 },
    "a: 1\r\nb: 2\nc: 3\r\nd: 4\r\n",
  ],
  ["keeps tabs on other lines", "a:\n\tx: 1\nb: 1\n", { a: { x: 1 }, b: 2 }, "a:\n\tx: 1\nb: 2\n"],
  [
    "keeps an alias that still holds",
    "a: &t 1\nb: *t\n",
    { a: 1, b: 1, c: 2 },
    "a: &t 1\nb: *t\nc: 2\n",
  ],
  [
    "writes out an alias whose anchor changed",
    "a: &t [x]\nb: *t\n",
    { a: ["z"], b: ["x"] },
    "a: &t [z]\nb: [x]\n",
  ],
  ["writes out an alias whose anchor went", "a: &t [x]\nb: *t # c\n", { b: ["x"] }, "b: [x] # c\n"],
  [
    "overrides a merged key",
    "a: &t {x: 1, z: 1}\nb:\n  <<: *t\n",
    { a: { x: 1, z: 1 }, b: { x: 1, z: 2 } },
    "a: &t {x: 1, z: 1}\nb:\n  z: 2\n  <<: *t\n",
  ],
  ["writes below a lone comment", "# crew", { a: 1 }, "# crew\na: 1\n"],
  ["leaves unreadable text alone", "a: [1\n", { a: 2 }, "a: [1\n"],
];

/** `value` with one part, somewhere, replaced, added, removed or moved. */
function changed(value: Json, [choice = 0, ...rest]: number[], fresh: Json): Json {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  const at = choice % entries.length;
  const [key, item] = entries[at] ?? [];
  if (key === undefined || item === undefined) return fresh;
  const options = [
    entries.toSpliced(at, 1),
    entries.toSpliced(at, 0, ["new", fresh]),
    entries.toReversed(),
  ];
  const next =
    (rest.length === 0 && options[choice % 4]) ||
    entries.with(at, [key, changed(item, rest, fresh)]);
  return isRecord(value) ? Object.fromEntries(next) : next.map(([, child]) => child);
}

describe("editing a YAML document", () => {
  it.each(EDITS)("%s", (_, text, next, edited) => {
    expect(editYamlDocument(text, next)).toBe(edited);
  });

  it("gives text that reads as the wanted value and keeps its comments, in any style", () => {
    const style = fc.record({
      indent: fc.constantFrom(2, 4),
      indentSeq: fc.boolean(),
      lineWidth: fc.constantFrom(0, 30),
      collectionStyle: fc.constantFrom("any" as const, "any" as const, "flow" as const),
      defaultStringType: fc.constantFrom("PLAIN" as const, "QUOTE_SINGLE" as const),
      defaultKeyType: fc.constant("PLAIN" as const),
    });
    const way = fc.array(fc.nat(), { maxLength: 4 });
    const property = fc.property(
      arbitraryJson,
      arbitraryJson,
      way,
      style,
      (part, fresh, way, style) => {
        // A part that is there twice is written with an anchor and an alias.
        const text = `# top\n${stringify({ ship: [part, { part }] }, style)}# end\n`;
        const { value, failure } = readYamlDocument(text);
        fc.pre(failure === null && isRecord(value));
        const next = { ship: changed(isRecord(value) ? (value.ship ?? null) : null, way, fresh) };
        const edited = editYamlDocument(text, next);
        expect(readYamlDocument(edited)).toMatchObject({ failure: null });
        expect(readYamlDocument(edited).value).toEqual(next);
        expect(edited).toMatch(/^# top\n.*# end\n$/s);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

describe("writing a YAML document", () => {
  it("puts short lists on one line, long text in a block, and small maps on one line where asked", () => {
    const value = { tools: ["Read", "a, b"], prompt: "One\n\nTwo", input: { ship: { tons: 5 } } };
    expect(writeYamlDocument(value, { compact: ["input"] })).toBe(
      'tools: [Read, "a, b"]\nprompt: |-\n  One\n\n  Two\ninput: { ship: { tons: 5 } }\n',
    );
  });

  it("writes any value so that it reads back, here and in a strict parser", () => {
    const property = fc.property(arbitraryJson, arbitraryJson, (a, b) => {
      const text = writeYamlDocument({ a, b }, { compact: ["b"] });
      expect(readYamlDocument(text).value).toEqual({ a, b });
      expect(parse(text)).toEqual({ a, b });
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});
