import { LIMITS } from "@/lib/limits";
import type { Span } from "@/lib/text/span";

/** A quotation, or a list item by the width of its indent. */
type Container = "quote" | number;

const TAB_STOP = 4;
/** Blank lines in a row do no more than one does, so they count as one. */
const LINE = /[ \t\r\n]*[\r\n]|([^\r\n]+)(?:\r\n?|\n)?/g;
const QUOTE = / {0,3}> ?/y;
const ITEM = / {0,3}(?:[-+*]|\d{1,9}[.)])(?: {1,4}(?=[^ ])| |$)/y;
const BREAK = / {0,3}(?:- *- *-[- ]*|\* *\* *\*[* ]*)$/y;
const FENCE = / {0,3}(?:`{3,}(?=[^`]*$)|~{3,})/y;
const HEADING = / {0,3}#{1,6}(?: |$)/y;
const SPACES = / */y;

export const TOO_DEEP = {
  cause: `has more than ${LIMITS.nesting} levels of quotations and lists inside one another`,
  remedy: "Take out the extra `>` marks or list levels, or put the passage in a code fence.",
};

/** The first line of Markdown at which quotations and lists nest beyond the limit. */
export function findDeepLine(markdown: string, levels: number = LIMITS.nesting): Span | null {
  let open: Container[] = [];
  let fence = "";
  let isInParagraph = false;
  for (const { 1: raw = "", index } of markdown.matchAll(LINE)) {
    const line = withoutTabs(raw.trimEnd());
    let { at, depth } = continued(line, open);
    if (fence !== "" && depth === open.length) {
      const marker = matchAt(FENCE, line, at);
      if (marker.trim().startsWith(fence) && at + marker.length === line.length) fence = "";
      continue;
    }
    const now = open.slice(0, depth);
    while (now.length <= levels && matchAt(BREAK, line, at) === "") {
      const quote = matchAt(QUOTE, line, at);
      const marker = quote || matchAt(ITEM, line, at);
      if (marker === "") break;
      now.push(quote ? "quote" : marker.length + Number(!marker.endsWith(" ")));
      at += marker.length;
    }
    if (now.length > levels) return { start: index, end: index + raw.length };
    fence = matchAt(FENCE, line, at).trim();
    const isText =
      at < line.length && [FENCE, BREAK, HEADING].every((block) => matchAt(block, line, at) === "");
    // A paragraph may run on without the marks of what holds it.
    if (!(isText && isInParagraph && now.length === depth)) open = now;
    isInParagraph = isText;
  }
  return null;
}

/** How many of the open containers the line stays in, and where their marks end. */
function continued(line: string, open: readonly Container[]): { at: number; depth: number } {
  let at = 0;
  let indentEnd = matchAt(SPACES, line, 0).length;
  for (const [depth, container] of open.entries()) {
    if (container === "quote") {
      const marker = matchAt(QUOTE, line, at);
      if (marker === "") return { at, depth };
      at += marker.length;
      indentEnd = at + matchAt(SPACES, line, at).length;
    } else if (at < line.length) {
      if (at + container > indentEnd) return { at, depth };
      at += container;
    }
  }
  return { at, depth: open.length };
}

function matchAt(sticky: RegExp, line: string, at: number): string {
  sticky.lastIndex = at;
  return sticky.exec(line)?.[0] ?? "";
}

function withoutTabs(line: string): string {
  let added = 0;
  return line.replace(/\t/g, (_, at: number) => {
    const width = TAB_STOP - ((at + added) % TAB_STOP);
    added += width - 1;
    return " ".repeat(width);
  });
}
