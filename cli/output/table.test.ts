import { describe, expect, it } from "vitest";
import { renderLines, toned } from "./line";
import { table } from "./table";

describe("a table", () => {
  it("lines up wide and combining characters", () => {
    const lines = table([
      ["审查员", "a"],
      ["cafe\u0301", "b"],
      ["x", "c"],
    ]);
    expect(renderLines(lines, { coloured: false })).toBe("审查员  a\ncafe\u0301    b\nx       c\n");
  });

  it("colours a cell without moving its neighbour", () => {
    const lines = table([
      [toned("red", "a"), "b"],
      ["ccc", "d"],
    ]);
    expect(renderLines(lines, { coloured: true })).toBe("\u001b[31ma\u001b[39m    b\nccc  d\n");
  });
});
