import { capitalised, entryOf, joinSentences, oneLine } from "./sentences";

const WIDTH = 80;
const WIDE = /[\u2e80-\ud7a3\uff00-\uff60]/g;
/** Chinese breaks only after punctuation, because a renderer shows a line break as a space. */
const WORD = /(?:`[^`]*`|[^ ，。；：！？、])+[，。；：！？、”」）]* ?|[，。；：！？、]+ ?/g;
/** At the start of a line, these would turn prose into a list, heading, quotation or fence. */
const OPENS_BLOCK = /^(?:[-+*=_]+ ?$|#{1,6} ?$|\d+[.)] ?$|[><|]|```|~~~)/;
const FENCE = /^ {0,3}(`{3,}(?=[^`]*$)|~{3,})/;
const LIST_ITEM = /^\s*(?:[-*+•]|\d{1,2}[.)])\s/;

function columnsOf(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** Wraps one line of prose, hanging it from `marker` when it is a list item. */
export function wrap(text: string, marker = ""): string {
  const lines: string[] = [];
  let line = "";
  let columns = marker.length;
  for (const word of text.match(WORD) ?? []) {
    const width = columnsOf(word);
    const overflows = columns + width - (word.endsWith(" ") ? 1 : 0) > WIDTH;
    if (line && overflows && !OPENS_BLOCK.test(word)) {
      lines.push(line.trimEnd());
      line = "";
      columns = marker.length;
    }
    line += word;
    columns += width;
  }
  const wrapped = [...lines, line].join(`\n${" ".repeat(marker.length)}`);
  return marker + (FENCE.test(wrapped) ? `\\${wrapped}` : wrapped);
}

export function bulleted(items: readonly string[]): string {
  return items.map((item) => wrap(item, "- ")).join("\n");
}

export function numbered(items: readonly string[]): string {
  return items.map((item, index) => wrap(item, `${index + 1}. `)).join("\n");
}

export function heading(level: number, text: string): string {
  return `${"#".repeat(level)} ${capitalised(text)}`;
}

function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/).map((line) => line.trimEnd());
}

function closes(fence: string, line: string): boolean {
  return line.trim().startsWith(fence) && /^ {0,3}(?:`+|~+)$/.test(line);
}

/** An example, fenced so that its own headings and fences stay part of the example. */
export function fenced(example: string): string {
  const text = linesOf(example).join("\n").replace(/^\n+/, "").trimEnd();
  if (text === "") return "";
  const [first = "", ...rest] = text.split("\n");
  const own = FENCE.exec(first)?.[1];
  const closedAt = own ? rest.findIndex((line) => closes(own, line)) : -1;
  if (closedAt >= 0 && closedAt === rest.length - 1) return text;
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `${fence}text\n${text}\n${fence}`;
}

interface Run {
  kind: "prose" | "list" | "code";
  lines: string[];
}

function runsOf(text: string): Run[] {
  const runs: Run[] = [];
  let fence: string | null = null;
  let previous: Run["kind"] | "blank" = "blank";
  for (const line of linesOf(text)) {
    if (fence !== null) {
      runs.at(-1)?.lines.push(line);
      if (closes(fence, line)) fence = null;
      continue;
    }
    fence = FENCE.exec(line)?.[1] ?? null;
    if (fence === null && !/[\p{L}\p{N}]/u.test(line)) {
      previous = "blank";
      continue;
    }
    const kind = fence ? "code" : LIST_ITEM.test(line) ? "list" : "prose";
    if (kind !== previous || kind === "code") runs.push({ kind, lines: [] });
    runs.at(-1)?.lines.push(line);
    previous = kind;
  }
  // A fence left open while someone types would swallow the rest of the prompt.
  if (fence !== null) runs.at(-1)?.lines.push(fence);
  return runs;
}

/** A line that opens in lower case continues the one before; any other is a new thought. */
function thoughtsOf(lines: readonly string[]): string[] {
  return lines
    .map(entryOf)
    .join("\n")
    .split(/\n(?!\p{Ll})/u)
    .map(oneLine);
}

/** A free-text answer as blocks: its prose reworded and wrapped, its lists and code kept. */
export function blocksOf(text: string, reword: (prose: string) => string): string[] {
  return runsOf(text).map(({ kind, lines }) => {
    if (kind === "code") return lines.join("\n");
    if (kind === "prose") return wrap(joinSentences(thoughtsOf(lines).map(reword)));
    const list = /^\s*\d/.test(lines[0] ?? "") ? numbered : bulleted;
    return list(lines.map(entryOf));
  });
}
