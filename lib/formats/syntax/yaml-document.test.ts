import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { positionAt } from "@/lib/text/span";
import { readYamlDocument } from "./yaml-document";
import { parseInParts } from "./yaml-document-parts";
import { parseTree } from "./yaml-document-tree";

const CREW = `# The crew
crew:
  - id: pilot
    tools: [Read, Grep]
    notes: |
      Mind the tide.
        Twice.
  - id: tug
    when: tons > 500
`;

describe("reading a YAML document", () => {
  it.each<[string, string]>([
    ["CRLF", CREW.replaceAll("\n", "\r\n")],
    ["CR", CREW.replaceAll("\n", "\r")],
    [
      "a tab for each level",
      CREW.replace(/^(?: {2})+/gm, (margin) => "\t".repeat(margin.length / 2)),
    ],
    ["a tab for four spaces", CREW.replace(/^ {4}/gm, "\t")],
    ["non-breaking indents", CREW.replace(/^ +/gm, (margin) => "\u00a0".repeat(margin.length))],
    ["non-breaking spaces after marks", CREW.replace(/([:-]) /g, "$1\u00a0")],
    ["spaces after every line", CREW.replaceAll("\n", "  \n")],
    ["document markers", `---\n${CREW}---\n`],
    ["a code fence", `\`\`\`yaml\n${CREW}\`\`\`\n`],
  ])("reads the same with %s, and still finds its places", (_, text) => {
    const { value, failure, spanAt } = readYamlDocument(text);
    expect(failure).toBeNull();
    expect(value).toEqual(readYamlDocument(CREW).value);
    const { start, end } = spanAt(["crew", 1, "when"], { start: 7, end: 10 });
    expect(text.slice(start, end)).toBe("500");
  });

  it.each([
    ["plain", "a: x is\n  here >> 5 # c\n"],
    ["single-quoted", "a: 'it''s ''x'' >> 5'\n"],
    ["double-quoted", 'a: "\\"x\\"\\t\\u6e2f \\\n  \\U0001F30A >> 5"\n'],
    ["literal", "a: | # >> c\n  x\n\n    y >> 5\n"],
    ["folded", "a: >-\n  x\n  y\n\n  z >> 5\n"],
    ["wrongly unquoted", "a: it's: x >> 5\n"],
  ])("finds a stretch of a %s string", (_, text) => {
    const { value, spanAt } = readYamlDocument(text);
    const at = Object.values(value ?? {})
      .join()
      .indexOf(">>");
    const start = text.lastIndexOf(">>");
    expect(spanAt(["a"], { start: at, end: at + 4 })).toEqual({ start, end: start + 4 });
  });

  it("points at the nearest parent of what is not written", () => {
    const { start, end } = readYamlDocument(CREW).spanAt(["crew", 1, "tools", 0]);
    expect(CREW.slice(start, end)).toBe("id: tug");
  });

  it("reads values that needed quotes as text, and says where they are", () => {
    const text = "about: Note: mind it\nrate: >95%\ncron: */5 * * * *\nwhen: !late\n";
    const { value, irregularities } = readYamlDocument(text);
    expect(value).toEqual({
      about: "Note: mind it",
      rate: ">95%",
      cron: "*/5 * * * *",
      when: "!late",
    });
    const lines = irregularities().map(({ span }) => positionAt(text, span.start).line);
    expect(lines.toSorted()).toEqual([1, 2, 3, 4]);
  });

  it("reports a key that is given twice", () => {
    const { value, irregularities } = readYamlDocument("a:\n  b: 1\n  b: 2\n");
    expect(value).toEqual({ a: { b: 2 } });
    expect(irregularities()).toMatchObject([{ span: { start: 5, end: 6 } }]);
  });

  it.each([
    ["a: 1\nb: 'x\n", 2, "not valid YAML"],
    ["a: 1\n---\nb: 2\n", 2, "more than one document"],
    ["a: 1\nb: *gone\n", 2, "has no anchor"],
    [`a: &a 1\nb: [${"*a, ".repeat(101)}]\n`, 2, "limit of 100 aliases"],
    [`a: ${"[".repeat(70)}${"]".repeat(70)}`, 1, "limit of 64 levels"],
    [`a: ${"[".repeat(1_000_000)}`, 1, "limit of 64 levels"],
  ])("refuses broken or excessive text with its line (%#)", (text, line, says) => {
    const { failure } = readYamlDocument(text);
    expect(failure?.message).toContain(says);
    expect(positionAt(text, failure?.span.start ?? 0).line).toBe(line);
  });

  it("gives the same for the parts as for the whole", () => {
    const line = fc.tuple(
      fc.constantFrom("", "", " ", "  ", "  ", "    "),
      fc.constantFrom(
        "a:",
        "b: 1",
        "c: |",
        "- x",
        "- d: 1",
        "-",
        "# c",
        "",
        "e: [1,",
        "2]",
        "f: 'x",
        "y'",
        "z",
      ),
    );
    const property = fc.property(fc.array(line, { maxLength: 6 }), (lines) => {
      const text = lines.map((parts) => `${parts.join("")}\n`).join("");
      const [parts, whole] = [parseInParts(text), parseTree(text)];
      expect([parts.root.value, parts.error]).toEqual([whole.root.value, whole.error]);
    });
    fc.assert(property, { seed: 5, numRuns: 1_000 });
  });
});
