import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { blocksOf, fenced, wrap } from "./markdown";

const markdown = new MarkdownIt();

function blockTypes(text: string): string[] {
  return markdown
    .parse(text, {})
    .filter((token) => token.level === 0 && token.nesting >= 0)
    .map((token) => token.type);
}

describe("wrapping", () => {
  it("fills lines to 80 columns and hangs a list item from its marker", () => {
    const lines = wrap("word ".repeat(20).trim(), "1. ").split("\n");
    expect(lines).toEqual([`1. ${"word ".repeat(15).trim()}`, `   ${"word ".repeat(5).trim()}`]);
  });

  it("breaks Chinese only after punctuation", () => {
    const clause = `${"字".repeat(24)}，`;
    expect(wrap(clause.repeat(2))).toBe(`${clause}\n${clause}`);
  });

  it.each(["-", "#", "2.", ">", "```", "==="])("never starts a line with %s", (mark) => {
    expect(blockTypes(wrap(`${"x".repeat(80)} ${mark} more`))).toEqual(["paragraph_open"]);
  });

  it("changes nothing but white space", () => {
    const unit = fc.constantFrom(..."ab `，。”-#字😀");
    fc.assert(
      fc.property(fc.string({ unit, size: "large" }), (text) => {
        expect(wrap(`a${text}`).replace(/\s/g, "")).toBe(`a${text}`.replace(/\s/g, ""));
      }),
      { seed: 1 },
    );
  });
});

describe("an example", () => {
  it("keeps the fence that it came in", () => {
    expect(fenced("```sql\r\nSELECT 1;\r\n```\r\n")).toBe("```sql\nSELECT 1;\n```");
  });

  it.each(["## Verdict\nfine", "Run:\n```sh\nls\n```", "```\nopen", "```\na\n```\n```\nb\n```"])(
    "stays one block, whatever Markdown it holds: %j",
    (example) => {
      expect(blockTypes(`${fenced(example)}\n\n# Next`)).toEqual(["fence", "heading_open"]);
      expect(fenced(example)).toContain(example);
    },
  );
});

describe("a free-text answer", () => {
  it("keeps its lists and code, and has only its prose reworded", () => {
    const typed = "one line\ncontinued\n* first\n* second\n\n```\nraw\n\ntext\n```";
    expect(blocksOf(typed, (prose) => prose.toUpperCase())).toEqual([
      "ONE LINE CONTINUED",
      "- first\n- second",
      "```\nraw\n\ntext\n```",
    ]);
  });

  it("has a fence closed that was left open", () => {
    expect(blocksOf("~~~\nhalf", String)).toEqual(["~~~\nhalf\n~~~"]);
  });

  it("cannot add a heading to the layout", () => {
    expect(blocksOf("## Notes\n---", String)).toEqual(["Notes"]);
  });
});
