import type { Span } from "@/lib/text/span";
import type { Irregularity, ReadFailure } from "../format";
import { type Line, linesOf } from "./lines";
import { readValue } from "./read-value";
import { type RawEntry, splitEntries } from "./split-entries";
import type { Anchors } from "./strict-yaml";
import { MAX_ITEMS, type ParsedEntry } from "./syntax";

export interface YamlEntry extends ParsedEntry {
  lines: [Line, ...Line[]];
  usesAlias: boolean;
  setsAnchor: boolean;
}

/** A stretch of text that holds top-level YAML keys. */
export interface YamlBlock {
  span: Span;
  entries: YamlEntry[];
  irregularities: Irregularity[];
  failure: ReadFailure | null;
}

/** Reads key by key, so that one irregular value costs no other its meaning. */
export function readEntries(text: string, span: Span): YamlBlock {
  const { entries: raws, strays } = splitEntries([...linesOf(text, span.start, span.end)]);
  const anchors: Anchors = { nodes: new Map(), expanded: 0 };
  const seen = new Set<string>();
  const irregularities: Irregularity[] = [];
  let failure = strays[0] ? strayFailure(strays[0]) : tooManyKeys(raws[MAX_ITEMS]);

  const entries = raws.slice(0, MAX_ITEMS).map((raw): YamlEntry => {
    const { key, keySpan, lines } = raw;
    const before = { anchors: anchors.nodes.size, expanded: anchors.expanded };
    const reading = readValue(text, raw, anchors);
    if (seen.has(key)) irregularities.push({ kind: "duplicate-key", key, span: keySpan });
    if (raw.misspaced) irregularities.push({ kind: "invalid-value", key, span: keySpan });
    seen.add(key);
    irregularities.push(...reading.irregularities);
    if (reading.failure && (!failure || reading.failure.span.start < failure.span.start)) {
      failure = reading.failure;
    }
    return {
      key,
      value: reading.value,
      keySpan,
      valueSpan: reading.span,
      lines,
      usesAlias: anchors.expanded > before.expanded,
      setsAnchor: anchors.nodes.size > before.anchors,
    };
  });
  return { span, entries, irregularities, failure };
}

function tooManyKeys(excess: RawEntry | undefined): ReadFailure | null {
  if (!excess) return null;
  const message = `There are more keys than the limit of ${MAX_ITEMS}.`;
  return { span: excess.keySpan, message, remedy: "Move this data into a file of its own." };
}

function strayFailure({ start, end, text }: Line): ReadFailure {
  const span = { start, end };
  if (/^(?:<{7}|={7}|>{7})/.test(text)) {
    return { span, message: "A merge conflict is left in the file.", remedy: "Resolve it." };
  }
  return {
    span,
    message: "This line is not `key: value`, and does not continue the line above it.",
    remedy: "Give it a key and a colon, indent it under its key, or move it into the prompt.",
  };
}
