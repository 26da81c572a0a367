import { expect, it } from "vitest";
import { contentOf } from "@/lib/formats/agent-content";
import { anchorToLines } from "./make-anchor";
import { withSuggestion } from "./with-suggestion";

it.each([
  ["keeps CRLF", "a\r\nb\r\nc\r\n", 2, 2, "x\ny", "a\r\nx\r\ny\r\nc\r\n"],
  ["replaces a range", "a\nb\nc\nd", 2, 3, "x", "a\nx\nd"],
  ["takes lines out when it is empty", "a\nb\nc\n", 2, 2, "", "a\nc\n"],
  ["adds no line end to a last line", "a\nb", 2, 2, "x", "a\nx"],
  ["writes after the last line end", "a\n", 2, 2, "x", "a\nx"],
  ["takes `$&` as text", "a\nb\n", 1, 1, "$& $1", "$& $1\nb\n"],
])("a suggestion %s", (_, text, from, to, suggestion, expected) => {
  const content = contentOf({ path: "a.md", text, encoding: "utf-8" }, "claude");
  const anchor = anchorToLines(content, content.files[0], { from, to });
  expect(withSuggestion(content, anchor, suggestion)).toMatchObject({
    value: { files: [{ text: expected }] },
  });
});
