import { expect, it } from "vitest";
import { splitDocument } from "./split-document";

it("sets frontmatter and diagrams apart from the prose, however the lines end", () => {
  const text = "---\nid: a\n---\n# A\n<!-- muster:brief -->\n```mermaid\ngraph LR\n```\nEnd\n";
  expect(splitDocument(text.replaceAll("\n", "\r\n"))).toEqual([
    { kind: "frontmatter", text: "---\nid: a\n---\n" },
    { kind: "markdown", text: "# A\n\n" },
    { kind: "mermaid", text: "graph LR" },
    { kind: "markdown", text: "\nEnd\n" },
  ]);
});
