import type { Span } from "@/lib/text/span";
import type { AgentFormat, Irregularity, ReadFailure } from "../format";
import type { Json } from "../json";
import type { SourceFile } from "../source-file";

/** The most keys in a file, and names in a list of tools. Comparing them is not linear. */
export const MAX_ITEMS = 500;

export interface ParsedEntry {
  key: string;
  value: Json;
  keySpan: Span;
  valueSpan: Span;
}

/** A definition as keys and a prompt, before any host gives them a meaning. */
export interface Parsed {
  /** False for Markdown without frontmatter, which some hosts load as a bare prompt. */
  hasHeader: boolean;
  entries: ParsedEntry[];
  prompt: string;
  promptSpan: Span;
  irregularities: Irregularity[];
  failure: ReadFailure | null;
}

/** Top-level keys in the order of the file. */
export type Values = ReadonlyMap<string, Json>;

/** How keys and a prompt are laid out in a file: Markdown with frontmatter, or TOML. */
export interface Syntax {
  kind: AgentFormat["syntax"];
  parse(file: SourceFile): Parsed;
  /** Undefined removes the key. A new key goes where `order` says. */
  setKey(text: string, key: string, value: Json | undefined, order: readonly string[]): string;
  setPrompt(text: string, prompt: string): string;
  compose(values: Values, prompt: string): string;
}

/** Of a key that occurs twice, the last counts, as it does for the hosts that load such a file. */
export function valuesOf(entries: readonly ParsedEntry[]): Values {
  return new Map(entries.map(({ key, value }) => [key, value]));
}

/** The entry after which a new key belongs, or undefined when it comes first. */
export function entryBefore<T extends { key: string }>(
  entries: readonly T[],
  key: string,
  order: readonly string[],
): T | undefined {
  const rank = order.indexOf(key);
  if (rank === -1) return entries.at(-1);
  const earlier = order.slice(0, rank);
  return entries.findLast((entry) => earlier.includes(entry.key));
}

/** Detection asks every format about one file, and they share one parse. */
export function oncePerFile<T>(compute: (file: SourceFile) => T): (file: SourceFile) => T {
  const known = new WeakMap<SourceFile, { result: T }>();
  return (file) => {
    const entry = known.get(file) ?? { result: compute(file) };
    known.set(file, entry);
    return entry.result;
  };
}
