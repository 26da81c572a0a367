import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { readSimpleYaml } from "./simple-yaml";

describe("readSimpleYaml", () => {
  it("reads plain and quoted lines", () => {
    expect(readSimpleYaml('name: tides\ndescription: "Covers: springs #1"\n')).toEqual({
      name: "tides",
      description: "Covers: springs #1",
    });
  });

  it("agrees with a YAML parser wherever it answers", () => {
    const piece = fc.constantFrom(
      ..."a 潮 True null 1 : # , [ ] - & * ' \" \\".split(" "),
      " ",
      "\t",
      "\u00a0",
    );
    const words = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(""));
    const value = fc.oneof(
      words,
      words.map((text) => `a${text}`),
      words.map((text) => `"${text}"`),
    );
    const line = fc
      .tuple(fc.constantFrom("a", "b-c", "Null"), value)
      .map((parts) => parts.join(": "));
    fc.assert(
      fc.property(fc.array(line, { maxLength: 2 }), (lines) => {
        const source = lines.join("\n");
        const read = readSimpleYaml(source);
        if (read) expect(read).toEqual(parse(source, { uniqueKeys: false }));
      }),
      { seed: 1, numRuns: 5000 },
    );
  });
});
