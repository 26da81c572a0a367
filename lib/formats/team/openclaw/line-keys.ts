import { dequal } from "dequal";
import { applyEdits, type TextEdit } from "@/lib/text/span";
import { type Json, type JsonRecord, textOf } from "../../json";
import { removeEntry } from "../../syntax/edit-entries";
import { readFrontmatter } from "../../syntax/frontmatter";
import { lineBreakAt } from "../../syntax/lines";
import type { YamlBlock, YamlEntry } from "../../syntax/read-entries";
import { yamlKey, yamlScalar } from "../../syntax/write-yaml";
import { BRIEF_KEY } from "../kept-brief";

const STYLE = { bareDashes: true };

/** Keys whose values are words of the format, and are written bare. */
const BARE_KEYS = ["id", "role"];

/** Undefined removes a key. */
export type KeyChanges = ReadonlyMap<string, Json | undefined>;

export function onOneLine(text: string): string {
  return text.replace(/(?<!\s)\s*[\r\n\u2028\u2029]\s*/g, " ");
}

/**
 * ClawWork reads a key's own line, and strips the outer quotes without undoing any escape. So of
 * the spellings that YAML allows, this takes one that needs none, if there is one.
 */
export function keyLine(key: string, value: Json): string {
  if (typeof value !== "string") return `${yamlKey(key)}: ${yamlScalar(value, STYLE)}`;
  const text = onOneLine(value);
  const plain = yamlScalar(text, STYLE);
  const double = yamlScalar(text, { ...STYLE, quote: '"' });
  const single = yamlScalar(text, { ...STYLE, quote: "'" });
  const spellings = BARE_KEYS.includes(key) ? [plain, double, single] : [double, plain, single];
  const literal = spellings.find((spelt) => spelt === text || spelt.slice(1, -1) === text);
  return `${yamlKey(key)}: ${literal ?? single}`;
}

export function entryIn(block: YamlBlock | null, key: string): YamlEntry | undefined {
  return block?.entries.findLast((entry) => entry.key === key);
}

/** To ClawWork every value is text, so `version: 1.0` is not the number 1. */
export function textIn(text: string, block: YamlBlock | null, key: string): string {
  const entry = entryIn(block, key);
  return typeof entry?.value === "number"
    ? text.slice(entry.valueSpan.start, entry.valueSpan.end)
    : (textOf(entry?.value) ?? "");
}

export function otherKeys(block: YamlBlock | null, known: readonly string[]): JsonRecord {
  const others = block?.entries.filter(({ key }) => !known.includes(key)) ?? [];
  return Object.fromEntries(others.map(({ key, value }) => [key, value]));
}

/** The keys that differ, of those that are in the frontmatter. */
export function changedKeys(before: JsonRecord, after: JsonRecord): KeyChanges {
  const [old, next] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const keys = [...new Set([...next.keys(), ...old.keys()])].filter(
    (key) => key !== BRIEF_KEY && !dequal(old.get(key), next.get(key)),
  );
  return new Map(keys.map((key) => [key, next.get(key)]));
}

/** New keys go after the last, at its indentation. */
export function keyEdits(text: string, block: YamlBlock, changes: KeyChanges): TextEdit[] {
  const first = block.entries[0];
  const margin = " ".repeat(first ? first.keySpan.start - first.lines[0].start : 0);
  const lineBreak = lineBreakAt(text, block.span.start);
  const edits: TextEdit[] = [];
  let added = "";
  for (const [key, value] of changes) {
    const entry = entryIn(block, key);
    if (value === undefined) {
      if (entry) edits.push(removeEntry(entry));
    } else if (entry) {
      const { end } = entry.lines.at(-1) ?? entry.lines[0];
      edits.push({ start: entry.keySpan.start, end, text: keyLine(key, value) });
    } else {
      added += margin + keyLine(key, value) + lineBreak;
    }
  }
  const end = block.entries.at(-1)?.lines.at(-1)?.next ?? block.span.start;
  return added ? [...edits, { start: end, end, text: added }] : edits;
}

export function withKeys(text: string, changes: KeyChanges): string {
  if (changes.size === 0) return text;
  const frontmatter = readFrontmatter(text);
  if (frontmatter) return applyEdits(text, keyEdits(text, frontmatter, changes));
  const lines = [...changes].flatMap(([key, value]) =>
    value === undefined ? [] : [keyLine(key, value)],
  );
  return ["---", ...lines, "---", ...(text ? ["", text] : [""])].join(lineBreakAt(text));
}
