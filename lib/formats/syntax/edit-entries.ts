import type { TextEdit } from "@/lib/text/span";
import type { Json } from "../json";
import { lineBreakAt } from "./lines";
import type { YamlBlock, YamlEntry } from "./read-entries";
import { entryBefore } from "./syntax";
import { indent, type YamlStyle, yamlEntry, yamlFlowList, yamlKey, yamlValue } from "./write-yaml";

/** The edits that give one key a value, or remove it when the value is undefined. */
export function setEntry(
  text: string,
  block: YamlBlock,
  { key, value }: { key: string; value: Json | undefined },
  order: readonly string[],
  style: YamlStyle = {},
): TextEdit[] {
  const matches = block.entries.filter((entry) => entry.key === key);
  const last = matches.at(-1);
  if (!last) return value === undefined ? [] : [insertEntry(text, block, key, value, order, style)];

  // The anchor goes with the old value, so whatever pointed at it is written out in full.
  const dependants = matches.some((entry) => entry.setsAnchor)
    ? block.entries.filter((entry) => entry.key !== key && entry.usesAlias)
    : [];
  return [
    ...(value === undefined
      ? matches.map(removeEntry)
      : [rewriteEntry(text, block, last, value, style)]),
    ...dependants.map((entry) => rewriteEntry(text, block, entry, entry.value, style)),
  ];
}

export function removeEntry({ lines }: YamlEntry): TextEdit {
  return { start: lines[0].start, end: (lines.at(-1) ?? lines[0]).next, text: "" };
}

/** Writes a value as strict YAML in the entry's own style, and keeps its comments. */
export function rewriteEntry(
  text: string,
  block: YamlBlock,
  entry: YamlEntry,
  value: Json,
  base: YamlStyle = {},
): TextEdit {
  const [first, ...rest] = entry.lines;
  const { end } = rest.at(-1) ?? first;
  const old = text.slice(entry.valueSpan.start, entry.valueSpan.end);
  const style = { ...base, quote: quoteOf(old) };
  const margin = marginOf(block);
  const isFlow = Array.isArray(value) && old.startsWith("[");
  const { inline, below } = isFlow
    ? { inline: yamlFlowList(value, style), below: [] }
    : yamlValue(value, style);

  const head = `${margin}${yamlKey(entry.key, base)}:${inline && ` ${inline}`}`;
  const nested = inline ? indent(below, `${margin}  `) : nestedLines(entry, below, margin);
  const lines = [head + trailingComment(text, entry), ...nested];
  return { start: first.start, end, text: lines.join(lineBreakAt(text, first.start)) };
}

function insertEntry(
  text: string,
  block: YamlBlock,
  key: string,
  value: Json,
  order: readonly string[],
  style: YamlStyle,
): TextEdit {
  const previous = entryBefore(block.entries, key, order)?.lines.at(-1);
  const at = previous?.next ?? block.span.start;
  const lineBreak = lineBreakAt(text, previous?.start ?? 0);
  const lines = indent(yamlEntry(key, value, style), marginOf(block)).join(lineBreak);
  const endsLine = at === 0 || /[\r\n]/.test(text.charAt(at - 1));
  return { start: at, end: at, text: endsLine ? lines + lineBreak : lineBreak + lines };
}

/** In a flat list or map, an item that stays keeps its line and the comments above it. */
function nestedLines(entry: YamlEntry, below: readonly string[], margin: string): string[] {
  const old = entry.lines.slice(1).map((line) => line.text);
  const items = old.filter((line) => !/^\s*(?:#|$)/.test(line));
  const oldIndent = /^ */.exec(items[0] ?? "")?.[0] ?? "";
  const isList = below[0]?.startsWith("- ") ?? false;
  const fits = oldIndent.length > margin.length || (isList && /^ *- /.test(items[0] ?? ""));
  if (!fits) return indent(below, `${margin}  `);

  const isFlat = (lines: readonly string[]) => lines.every((line) => /^\S/.test(line));
  if (!isFlat(below) || !isFlat(items.map((line) => line.slice(oldIndent.length)))) {
    return indent(below, oldIndent);
  }
  const kept = new Map<string, string[]>();
  let group: string[] = [];
  for (const line of old) {
    group.push(line);
    if (/^\s*(?:#|$)/.test(line)) continue;
    if (!group.join().includes("---")) kept.set(gistOf(line), group);
    group = [];
  }
  const isSimple = (line: string) =>
    /^[-\w\s"'*:/.]*$/.test(line) && !/"(?:\d|true|false|null)/.test(line);
  return below.flatMap((line) => (isSimple(line) && kept.get(gistOf(line))) || [oldIndent + line]);
}

function gistOf(line: string): string {
  return line.replace(/\s#.*/, "").replace(/["']/g, "").trim();
}

function trailingComment(text: string, { lines, keySpan, valueSpan }: YamlEntry): string {
  const [first] = lines;
  const isBelow = valueSpan.start > first.end || /^[|>]/.test(text.charAt(valueSpan.start));
  const after =
    isBelow && lines.length > 1
      ? text.slice(keySpan.end, first.end)
      : text.slice(valueSpan.end, (lines.at(-1) ?? first).end);
  return /(?<![ \t])[ \t]+#[^\r\n]*/.exec(after)?.[0] ?? "";
}

function quoteOf(old: string): YamlStyle["quote"] {
  const quote = /^(?:\[\s*|- +)?(["'])/.exec(old)?.[1];
  return quote === '"' || quote === "'" ? quote : undefined;
}

function marginOf({ entries }: YamlBlock): string {
  return /^ */.exec(entries[0]?.lines[0].text ?? "")?.[0] ?? "";
}
