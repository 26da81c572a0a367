import { applyEdits } from "@/lib/text/span";
import { setKeyEdits } from "../frontmatter-edits";
import { missingFrontmatter, readFrontmatter } from "./frontmatter";
import { lineBreakAt, respellLines, withLf, withoutBlankLines } from "./lines";
import { oncePerFile, type Parsed, type Syntax } from "./syntax";
import { yamlEntry } from "./write-yaml";

export const markdown: Syntax = {
  kind: "markdown",
  parse: oncePerFile(({ text }) => parse(text)),
  setKey: (text, key, value, order) => applyEdits(text, setKeyEdits(text, key, value, order)),
  setPrompt,
  compose(values, prompt) {
    const entries = [...values].flatMap(([key, value]) => yamlEntry(key, value));
    return ["---", ...entries, "---", ...(prompt ? ["", prompt] : []), ""].join("\n");
  },
};

function parse(text: string): Parsed {
  const frontmatter = readFrontmatter(text);
  const promptSpan = withoutBlankLines(text, frontmatter?.bodyStart ?? 0);
  return {
    hasHeader: frontmatter !== null,
    entries: frontmatter?.entries ?? [],
    prompt: withLf(text.slice(promptSpan.start, promptSpan.end)),
    promptSpan,
    irregularities: frontmatter?.irregularities ?? [],
    failure: frontmatter ? frontmatter.failure : missingFrontmatter(text),
  };
}

function setPrompt(text: string, prompt: string): string {
  const { prompt: before, promptSpan: span } = parse(text);
  const lineBreak = lineBreakAt(text, span.start);
  if (before === "") {
    const head = text.trimEnd();
    return [...(head ? [head, ""] : []), ...prompt.split("\n"), ""].join(lineBreak);
  }
  const source = text.includes("\r")
    ? respellLines(text.slice(span.start, span.end), before, prompt, lineBreak)
    : prompt;
  return applyEdits(text, [{ ...span, text: source }]);
}
