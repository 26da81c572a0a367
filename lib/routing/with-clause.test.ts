import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseDescription } from "./description";
import { hasClause, withClause } from "./with-clause";

const CASES = [
  ["Plans trips.", "Plans trips. DO NOT TRIGGER for: visas (consul)."],
  ["Plans trips\n", "Plans trips. DO NOT TRIGGER for: visas (consul).\n"],
  ["", "DO NOT TRIGGER for: visas (consul)."],
  ["规划旅行。", "规划旅行。 DO NOT TRIGGER for: visas (consul)."],
  [
    "Plans. DO NOT TRIGGER for: tax (clerk). TRIGGER for: trips.",
    "Plans. DO NOT TRIGGER for: tax (clerk); visas (consul). TRIGGER for: trips.",
  ],
  ["Plans. Not for tax.", "Plans. Not for tax. DO NOT TRIGGER for: visas (consul)."],
  [
    "Plans. <example>user: DO NOT TRIGGER for fun</example>",
    "Plans. <example>user: DO NOT TRIGGER for fun</example> DO NOT TRIGGER for: visas (consul).",
  ],
];

describe("withClause", () => {
  it.each(CASES)("adds to “%s”", (before, after) => {
    expect(withClause(before, "visas", "consul")).toBe(after);
  });

  it("leaves a description that has the clause, in whatever case", () => {
    const description = "Plans. Do not use for Visas.";
    expect(withClause(description, "visas", "consul")).toBe(description);
  });

  it.each(["Laravel Expert", ".NET Self-Learning Architect", "next.js", "审查员"])(
    "names %s so that it is read back",
    (owner) => {
      const { exclusions } = parseDescription(withClause("Plans.", "visas", owner));
      expect(exclusions).toEqual([{ topic: "visas", owner }]);
    },
  );

  it("only inserts, and writes a clause that is read back", () => {
    const pieces = ["Plans trips", "DO NOT TRIGGER for:", "TRIGGER for", "Not for", "tax", "e.g."];
    const marks = [".", ";", ",", "(", ")", "\n", "\\n", "- ", "。", "<example>", "</example>"];
    const text = (parts: string[]): fc.Arbitrary<string> =>
      fc.array(fc.constantFrom(...parts), { maxLength: 8 }).map((chosen) => chosen.join(" "));
    const topics = text(["visas", "Node.js", ".NET", ";", ".", "(EU)", "签证"]);
    fc.assert(
      fc.property(text([...pieces, ...marks]), topics, (description, more) => {
        const topic = `permits ${more}`;
        const edited = withClause(description, topic, "consul");
        const added = edited.length - description.length;
        const cuts = [...edited].map((_, at) => edited.slice(0, at) + edited.slice(at + added));
        expect(cuts).toContain(description);
        expect(hasClause(edited, topic)).toBe(true);
      }),
      { seed: 6, numRuns: 500 },
    );
  });
});
