import type { Span } from "@/lib/text/span";
import type { Irregularity, ReadFailure } from "../format";
import { type Line, linesOf } from "./lines";
import { readEntries, type YamlBlock } from "./read-entries";

export interface Frontmatter extends YamlBlock {
  closed: boolean;
  /** Where the text after the closing `---` starts. */
  bodyStart: number;
}

const OPENING = /---[^\S\r\n]*(?:\r\n|\r|\n|$)/y;
const CLOSING = /^(?:---|\.\.\.)\s*$/;
const BODY_TEXT = /^(?:#{1,6} \S|You )/;

/** Null when the text does not start with frontmatter. Only blanks and comments may precede it. */
export function readFrontmatter(text: string): Frontmatter | null {
  const start = skipPreamble(text);
  OPENING.lastIndex = start;
  if (!OPENING.test(text)) return null;
  const from = OPENING.lastIndex;

  const closing = firstLine(text, from, (line) => CLOSING.test(line.text));
  const block = closing && readEntries(text, { start: from, end: closing.start });
  if (!closing || !block || swallowsBody(block)) return readUnclosed(text, start, from);

  const before: Irregularity[] =
    start > 0
      ? [{ kind: "text-before-frontmatter", key: null, span: { start: 0, end: start } }]
      : [];
  const irregularities = [...before, ...block.irregularities, ...dashesIn(text, block)];
  return { ...block, irregularities, closed: true, bodyStart: closing.next };
}

/** Why a text without frontmatter at its top is no definition. */
export function missingFrontmatter(text: string): ReadFailure {
  const keyLine = misplacedKey(text);
  if (keyLine) {
    return {
      span: { start: keyLine.start, end: keyLine.end },
      message: "These keys are not in frontmatter at the top of the file.",
      remedy: "Start the file with a line of three hyphens, then the keys, then another such line.",
    };
  }
  return {
    span: { start: 0, end: firstLine(text, 0, () => true)?.end ?? 0 },
    message: text.trim() === "" ? "The file is empty." : "The file has no frontmatter.",
    remedy: "Start it with `name` and `description` between two lines of `---`.",
  };
}

/** A `name:` or `description:` near the top shows that frontmatter was intended. */
export function misplacedKey(text: string): Line | null {
  let seen = 0;
  for (const line of linesOf(text)) {
    // A code block further down is an example in some document about agents.
    if (++seen > 10 || (seen > 1 && line.text.startsWith("```"))) return null;
    if (/^(?:---\s*)?(?:name|description)\s*[:=]/.test(line.text)) return line;
  }
  return null;
}

function skipPreamble(text: string): number {
  let offset = 0;
  for (;;) {
    offset += text.slice(offset).search(/[^\s\u200b\u2060]|$/);
    const close = text.startsWith("<!--", offset) ? text.indexOf("-->", offset) : -1;
    if (close === -1) return offset;
    offset = close + 3;
  }
}

/** With its closing line forgotten, frontmatter would run on to a rule in the prompt. */
function swallowsBody({ entries }: YamlBlock): boolean {
  const lines = entries.at(-1)?.lines ?? [];
  return (
    lines.some((line, at) => BODY_TEXT.test(line.text) && lines[at - 1]?.text.trim() === "") &&
    typeof entries.at(-1)?.value === "string"
  );
}

/** The keys are taken to end at the first blank line, so that an edit leaves the rest alone. */
function readUnclosed(text: string, start: number, from: number): Frontmatter {
  const end = firstLine(text, from, (line) => line.text.trim() === "")?.start ?? text.length;
  return {
    ...readEntries(text, { start: from, end }),
    closed: false,
    bodyStart: end,
    failure: {
      span: { start, end: start + 3 },
      message: "The frontmatter that starts here is never closed.",
      remedy: "Add a line of `---` after its last key.",
    },
  };
}

function dashesIn(text: string, { span, entries }: YamlBlock): Irregularity[] {
  const found = text.slice(span.start, span.end).indexOf("---");
  if (found === -1) return [];
  const at = (start: number): Span => ({ start, end: start + 3 });
  const inValues = entries.flatMap(({ key, valueSpan }): Irregularity[] => {
    const index = text.slice(valueSpan.start, valueSpan.end).indexOf("---");
    return index === -1
      ? []
      : [{ kind: "dashes-in-frontmatter", key, span: at(valueSpan.start + index) }];
  });
  if (inValues[0]?.span.start === span.start + found) return inValues;
  return [{ kind: "dashes-in-frontmatter", key: null, span: at(span.start + found) }, ...inValues];
}

function firstLine(text: string, from: number, matches: (line: Line) => boolean): Line | null {
  for (const line of linesOf(text, from)) if (matches(line)) return line;
  return null;
}
