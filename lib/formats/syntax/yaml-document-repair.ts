import { applyEdits, type Span, type TextEdit } from "@/lib/text/span";
import type { ReadFailure } from "../format";
import { linesOf } from "./lines";
import { parseInParts } from "./yaml-document-parts";
import type { YamlTree } from "./yaml-document-tree";

/** A file as strict YAML with LF line ends, line for line. */
export interface Repaired {
  text: string;
  tree: YamlTree;
  /** What other parsers would refuse, at its place in the file. */
  repairs: ReadFailure[];
  /** The edits that led here from the file, round by round. */
  rounds: TextEdit[][];
}

const TAB_WIDTHS = [2, 4, 8];
const MAX_QUOTED_VALUES = 30;

const ODD_SPACE = /[\u00a0\u2007\u202f\u3000]/g;
const SPACING = /^[\s\u200b]*(?:-\s+)*(?:[\w-]+\s*:\s+)?/;
const OPENS_BLOCK = /(?:^|[:-] +)[|>][\d+-]{0,2}\s*(?:#.*)?$/;
const ENTRY = /^( *(?:- +)*[\w-]+: +)([^\s"'[{#&|].*?)(?<! )(?: +#.*| *)$/s;
const NEEDS_QUOTES = /: |:$|^[@%`]|^> ?[^\s+#-]|^\*[\s/*]|^![^!]/;

const ODD_SPACING = {
  message: "The file is laid out with tabs or non-breaking spaces, which YAML does not allow.",
  remedy: "Muster reads it all the same. For other programs, use plain spaces.",
};
const UNQUOTED = {
  message: "This value is not valid YAML without quotes, and was read as text.",
  remedy: "Put it between quotes, or other programs will refuse the file.",
};

export function repairYaml(source: string): Repaired {
  const ends = lineEndEdits(source);
  const text = applyEdits(source, ends);
  const first = repairAt(text, ends, 2);
  if (!first.tree.error || !/^ *\t/m.test(text)) return first;
  const others = TAB_WIDTHS.slice(1).map((width) => repairAt(text, ends, width));
  return others.find(({ tree }) => !tree.error) ?? first;
}

export function spanInSource(rounds: readonly TextEdit[][], { start, end }: Span): Span {
  return { start: rounds.reduceRight(undo, start), end: rounds.reduceRight(undo, end) };
}

function undo(offset: number, edits: readonly TextEdit[]): number {
  let original = offset;
  for (const { start, end, text } of edits) {
    if (original <= start) break;
    if (original < start + text.length) return start;
    original += end - start - text.length;
  }
  return original;
}

/** Also drops a code fence, a closing `---`, an end-of-file mark, and spaces that an editor put after every line. */
function lineEndEdits(source: string): TextEdit[] {
  const padded = source.match(/[ \t][\r\n]/g)?.length ?? 0;
  // Prompts may end their lines in spaces on purpose, but the first line is no prompt.
  const isPadded =
    /^\s*\S.*[ \t][\r\n]/y.test(source.slice(0, 500)) &&
    padded * 2 > (source.match(/\r\n?|\n/g)?.length ?? 0);
  const ends = isPadded ? /(?<![ \t])[ \t]*(?:\r\n?|\n|$)/ : /\r\n?/;
  const strays = /^\ufeff+|^```\w*|(?<=[\r\n])(?:---|```)(?=\s*$)|\cZ(?=\s*$)/;
  return Array.from(
    source.matchAll(new RegExp(`${ends.source}|${strays.source}`, "g")),
    (found) => {
      const text = /[\r\n]/.test(found[0]) ? "\n" : "";
      return { start: found.index, end: found.index + found[0].length, text };
    },
  );
}

function repairAt(lf: string, ends: TextEdit[], tabWidth: number): Repaired {
  const spacing = /[\t\u00a0\u2007\u202f\u3000\u200b]/.test(lf) ? spacingEdits(lf, tabWidth) : [];
  const repairs = spacing
    .slice(0, 1)
    .map((edit) => ({ ...ODD_SPACING, span: spanInSource([ends], edit) }));
  const rounds = [ends, spacing];
  let text = applyEdits(lf, spacing);
  let tree = parseInParts(text);
  while (tree.error && !tree.error.overLimit && repairs.length < MAX_QUOTED_VALUES) {
    const span = unquotedValueAt(text, tree.error.offset);
    if (!span) break;
    repairs.push({ ...UNQUOTED, span: spanInSource(rounds, span) });
    const quotes = quoteEdits(text, span);
    rounds.push(quotes);
    text = applyEdits(text, quotes);
    tree = parseInParts(text);
  }
  return { text, tree, repairs, rounds };
}

/** Tabs and odd spaces that stand for layout. Those inside a value are the person's text. */
function spacingEdits(text: string, tabWidth: number): TextEdit[] {
  const edits: TextEdit[] = [];
  let blockMargin = Number.POSITIVE_INFINITY;
  for (const { start, text: line } of linesOf(text)) {
    if (line.search(/[^ ]|$/) > blockMargin || line === "") continue;
    const old = SPACING.exec(line)?.[0] ?? "";
    const spacing = old
      .replaceAll("\u200b", "")
      .replace(ODD_SPACE, " ")
      .replace(/^[ \t]*(?:-\t)?/, (margin) => expandTabs(margin, tabWidth));
    const isText = line.trim() === "" || spacing.search(/[^ ]|$/) > blockMargin;
    const length = isText ? line.search(/\S|$/) : old.length;
    const plain = isText ? spacing.slice(0, spacing.search(/\S|$/)) : spacing;
    if (plain !== line.slice(0, length)) edits.push({ start, end: start + length, text: plain });
    if (isText) continue;
    const whole = spacing + line.slice(old.length);
    const margin = whole.search(/^[ -]*[|>]/.test(whole) ? /- *[|>]/ : /[^ -]/);
    blockMargin = OPENS_BLOCK.test(whole) ? margin : Number.POSITIVE_INFINITY;
  }
  return edits;
}

function expandTabs(margin: string, width: number): string {
  return margin.split("\t").reduce((done, piece) => {
    return done + " ".repeat(width - (done.length % width)) + piece;
  });
}

function unquotedValueAt(text: string, offset: number): Span | null {
  const [line] = linesOf(text, text.lastIndexOf("\n", offset - 1) + 1);
  const [, key, value] = (line && line.text.length < 2_000 && ENTRY.exec(line.text)) || [];
  if (!line || !key || !value || !NEEDS_QUOTES.test(value)) return null;
  return { start: line.start + key.length, end: line.start + key.length + value.length };
}

function quoteEdits(text: string, { start, end }: Span): TextEdit[] {
  const inner = Array.from(text.slice(start, end).matchAll(/'/g), ({ index }) => start + index);
  return [start, ...inner, end].map((at) => ({ start: at, end: at, text: "'" }));
}
