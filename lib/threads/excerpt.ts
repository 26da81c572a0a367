import MarkdownIt, { type Token } from "markdown-it";
import { clip } from "./clip";

const EXCERPT_CHARACTERS = 140;

const markdown = new MarkdownIt({ html: false });

/** A comment in one line of plain text, for lists and the inbox. */
export function excerptOf({ body }: { body: string }): string {
  // A comment that is all marks, such as `---`, is shown as typed.
  const text = markdown.parse(body, {}).map(textOf).join(" ").trim() || body;
  return clip(text.replace(/\s+/g, " "), EXCERPT_CHARACTERS) || "Suggested a change.";
}

function textOf({ type, content, children }: Token): string {
  if (children) return children.map(textOf).join("");
  return type === "softbreak" || type === "hardbreak" ? " " : content;
}
