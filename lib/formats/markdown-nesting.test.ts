import MarkdownIt from "markdown-it";
import { expect, it } from "vitest";
import { findDeepLine } from "./markdown-nesting";

function depthByParser(text: string): number {
  let [depth, deepest] = [0, 0];
  for (const { type, nesting } of new MarkdownIt().parse(text, {})) {
    if (/^(?:blockquote|list_item)_/.test(type)) depth += nesting;
    deepest = Math.max(deepest, depth);
  }
  return deepest;
}

it.each([
  ">>> a",
  "> > 1. - a",
  "- a\n  - b\n\n\n    - c",
  "- a\r\n\t- b\r\n\t\t- c",
  "1. a\n   > - b\n   >   - c",
  "- a\n  - b\nruns on\n    - c",
  "- a\n- b\n- c",
  "- a\n\ntext\n  - b",
  "> - a\n\n>   - b",
  "> - - - - -",
  "- a\n\n      >>> code",
  "- ```\n  >>>>\n  ```\n\n>> a",
  "> ```\n\n>>> a",
  "> a\n````\n```\n>>>\n````",
])("counts the levels of %j as a parser does", (text) => {
  const depth = depthByParser(text);
  expect(findDeepLine(text, depth)).toBeNull();
  expect(findDeepLine(text, depth - 1)).not.toBeNull();
});
