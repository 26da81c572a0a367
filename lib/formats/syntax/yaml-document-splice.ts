import { dequal } from "dequal";
import { type Json, stringOf } from "../json";
import { indent } from "./write-yaml";
import { type Plan, type Planned, planChildren } from "./yaml-document-plan";
import type { YamlChild, YamlNode } from "./yaml-document-tree";
import {
  type Pen,
  penUnder,
  type Spelling,
  spell,
  spellBlock,
  spellChild,
  spellFlow,
  spellKey,
  spellScalar,
} from "./yaml-document-write";

/** The whole text with its root changed to `next`, or null when the root cannot be kept. */
export function spliceRoot(text: string, root: YamlNode, next: Json, pen: Pen): string | null {
  if (root.form === "flow") {
    // Such a file is most likely JSON, and should stay so.
    return text.slice(0, root.start) + spliceFlow(text, root, next, '"') + text.slice(root.end);
  }
  const plan = planChildren(text, root, next);
  return plan && spliceBlock(text, 0, plan, pen) + text.slice(lineEnd(text, root.end));
}

function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end === -1 ? text.length : end;
}

function marginAt(text: string, offset: number): string {
  return " ".repeat(offset === 0 ? 0 : offset - text.lastIndexOf("\n", offset - 1) - 1);
}

/**
 * The text from `from` to the end of the last child's line. The comments above an item move and go
 * with it. Those above a key stay, and so do blank lines.
 */
function spliceBlock(text: string, from: number, { children, planned }: Plan, pen: Pen): string {
  const [first] = children;
  if (!first) return "";
  const margin = marginAt(text, first.start);
  const isList = first.key === null;
  const opening = text.slice(from, first.start);
  const firstComments = isList ? closingComments(opening) : "";
  const head = firstComments
    ? opening.slice(0, -(firstComments + margin).length) + margin
    : opening;

  const kept = new Set(planned.map(({ was }) => was));
  const above = new Map<YamlChild | undefined, string>([[first, firstComments]]);
  const blanks: string[] = [];
  let orphaned = "";
  for (const [index, child] of children.entries()) {
    const previous = children[index - 1];
    if (!previous) continue;
    const gap = text.slice(lineEnd(text, previous.node.end) + 1, child.start - margin.length);
    const blank = isList ? (/^(?: *\n)*/.exec(gap)?.[0] ?? "") : "";
    blanks.push(blank);
    above.set(child, orphaned + gap.slice(blank.length));
    orphaned = isList || kept.has(child) || !gap.includes("#") ? orphaned : orphaned + gap;
    if (kept.has(child)) orphaned = "";
  }

  const usualBlank = blanks.at(-1) ?? (pen.isSpaced ? "\n" : "");
  const pieces = planned.map((entry, index) => {
    const piece = (above.get(entry.was) ?? "") + margin + spliceChild(text, entry, margin, pen);
    if (index === 0) return piece.trimStart();
    return (isList ? (blanks[index - 1] ?? usualBlank) : "") + piece;
  });
  return head + [...pieces, ...(orphaned ? [orphaned.trimEnd()] : [])].join("\n");
}

/** The whole lines of comment just above the last line, never the first. */
function closingComments(opening: string): string {
  const lines = opening.split("\n").slice(1, -1);
  const comments = lines.slice(lines.findLastIndex((line) => !/^ *#/.test(line)) + 1);
  const startsItsLine = opening.slice(opening.lastIndexOf("\n") + 1).trim() === "";
  return startsItsLine ? comments.map((line) => `${line}\n`).join("") : "";
}

/** From its key or dash to the end of its last line. */
function spliceChild(
  text: string,
  { key, value, was }: Planned,
  margin: string,
  outer: Pen,
): string {
  if (!was) return joinLines(spellChild(key, value, outer), margin);
  const { node } = was;
  const end = lineEnd(text, node.end);
  const label = key === null || key === was.key ? text.slice(was.start, was.end) : spellKey(key);
  if (dequal(node.value, value)) return label + text.slice(was.end, end);

  const pen = penUnder(outer, key);
  const plan = planChildren(text, node, value);
  if (plan && node.form !== "flow") return label + spliceBlock(text, was.end, plan, pen);
  const { inline, below } = plan
    ? { inline: spliceFlow(text, node, value), below: [] }
    : respell(text, node, value, pen);
  const isInline = node.start < node.end && !["map", "list", "block"].includes(node.form);
  if (isInline && below.length === 0 && !node.isTagged) {
    return label + text.slice(was.end, node.start) + inline + text.slice(node.end, end);
  }

  const rest = isInline ? text.slice(node.end, end) : text.slice(was.end, lineEnd(text, was.end));
  const isNested = key === null && node.children.length > 0 && !isInline && !/^ *#/.test(rest);
  const comment = isNested ? "" : (/(?<! ) +#.*/.exec(rest)?.[0] ?? "");
  if (key === null && !inline && !comment) return joinLines(spellChild(null, value, outer), margin);
  const oldMargin = /\n( +)\S/.exec(text.slice(node.start, node.end))?.[1];
  const inner = (node.form === "block" && oldMargin) || margin + (key === null ? "  " : pen.step);
  const opening = `${label}${key === null ? "" : ":"}${inline && ` ${inline}`}${comment}`;
  return joinLines([opening, ...below], inner);
}

function joinLines([first = "", ...rest]: readonly string[], margin: string): string {
  return [first, ...indent(rest, margin)].join("\n");
}

function respell(text: string, node: YamlNode, value: Json, pen: Pen): Spelling {
  if (typeof value !== "string") return spell(value, pen);
  const block = node.form === "block" && !pen.avoidsBlocks && spellBlock(value);
  const spelling = block || spell(value, pen);
  if (spelling.below.length > 0) return spelling;
  return { inline: spellScalar(value, quoteOf(text, node)), below: [] };
}

/** Quotes that a half-typed value needed are not the author's choice, and go when they can. */
function quoteOf(text: string, { form, start, value }: YamlNode): '"' | "'" | undefined {
  if (form !== "quoted" || /^$|[\s:]$/.test(stringOf(value))) return undefined;
  return text[start] === "'" ? "'" : '"';
}

/** What stands between the children, comments too, stays in its place. */
function spliceFlow(text: string, node: YamlNode, next: Json, quote?: '"' | "'"): string {
  if (dequal(node.value, next)) return text.slice(node.start, node.end);
  const plan = planChildren(text, node, next);
  const first = plan?.children[0];
  if (!plan || !first) return spellFlow(next, quote ?? quoteOf(text, node));
  const { children, planned } = plan;
  const gaps = children.slice(1).map(({ start }, at) => text.slice(children[at]?.node.end, start));
  const opening = text.slice(node.start, first.start);
  const usualGap = `,${/\n *$/.exec(gaps.at(-1) ?? opening)?.[0] ?? " "}`;

  const pieces = planned.map(({ key, value, was }, index) => {
    const gap = index === 0 ? "" : (gaps[index - 1] ?? usualGap);
    if (was && key === was.key && was.node.start < was.node.end && !was.node.isTagged) {
      return gap + text.slice(was.start, was.node.start) + spliceFlow(text, was.node, value, quote);
    }
    if (key === null) return gap + spellFlow(value, quote ?? quoteOf(text, first.node));
    return gap + spellFlow({ [key]: value }, quote).slice(2, -2);
  });
  return opening + pieces.join("") + text.slice(children.at(-1)?.node.end, node.end);
}
