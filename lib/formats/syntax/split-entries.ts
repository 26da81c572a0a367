import type { Span } from "@/lib/text/span";
import type { Line } from "./lines";

/** The lines that belong to one top-level key. */
export interface RawEntry {
  key: string;
  keySpan: Span;
  /** The offset just after the colon. */
  afterColon: number;
  lines: [Line, ...Line[]];
  /** The first line that carries the value on without being indented. */
  unindented: Line | null;
  /** The key is indented, or its colon is not a plain colon and a space. */
  misspaced: boolean;
}

/** Keys whose value is a sentence, where `#`, `:` and line breaks are likely to be meant as text. */
export const PROSE_KEYS: ReadonlySet<string> = new Set(["description", "when_to_use"]);

/** Keys that are never taken for a line of someone's description. */
const CORE_KEYS = "name|description|tools|disallowedTools|model|color|skills|permission";
const CORE_KEY = new RegExp(`^(?:${CORE_KEYS})$`, "i");
const CORE_KEY_LINE = new RegExp(`^(\\s*)(${CORE_KEYS})\\s*[:：](?!//)`);
const KEY_LINE =
  /^(\s*)("(?:[^"\\]|\\.)*"|'[^']*'|[\p{L}\p{N}_$][\p{L}\p{M}\p{N}_$./ -]{0,127}?)[ \t]*:(?=[ \t]|$)/u;
const KEY_WITHOUT_COLON = /^\s*(?:(?:name|description|model|color|tools)\s*=|tools\s+[A-Z[])/;
const LOOK_AHEAD = 12;
const SPEAKER = /^(?:user|assistant|human)$/i;
const BLOCK_HEADER = /(?:^|[\s:])[|>][-+\d]{0,2}\s*(?:#.*)?$/;
const CLOSED_QUOTES = /^(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#.*)?$/;

/** Groups lines by key. Strays are the lines that belong to no key. */
export function splitEntries(lines: readonly Line[]): { entries: RawEntry[]; strays: Line[] } {
  const margin = indentOf(lines.find((line) => !isFiller(line))?.text ?? "");
  const entries: RawEntry[] = [];
  const strays: Line[] = [];
  let open: OpenEntry | null = null;
  let waiting: Line[] = [];

  for (const [index, line] of lines.entries()) {
    const indented = indentOf(line.text) > margin;
    if (isFiller(line) && !(open?.hasBlock && indented && line.text.trim() !== "")) {
      waiting.push(line);
      continue;
    }
    const started = startEntry(line, margin);
    if (started && (!open || !continues(open, started, indented, lines, index))) {
      entries.push(started);
      open = openEntry(started);
    } else if (open && (indented || takesUnindented(open, line))) {
      extend(open, waiting, line, indented);
    } else {
      strays.push(line);
      open = null;
    }
    waiting = [];
  }
  return { entries, strays };
}

/** What the lines so far say about the ones to come. */
interface OpenEntry {
  entry: RawEntry;
  /** The text after the colon on the key's own line. */
  inline: string;
  hasBlock: boolean;
  inQuotes: boolean;
  inExample: boolean;
}

function openEntry(entry: RawEntry): OpenEntry {
  const [line] = entry.lines;
  const inline = line.text.slice(entry.afterColon - line.start).trim();
  return {
    entry,
    inline,
    hasBlock: BLOCK_HEADER.test(inline),
    inQuotes:
      /^["']/.test(inline) &&
      !inline
        .slice(1)
        .replace(/\\.|''/g, "")
        .includes(inline.charAt(0)),
    inExample: opensExample(inline, false),
  };
}

function extend(open: OpenEntry, waiting: readonly Line[], line: Line, indented: boolean): void {
  for (const filler of waiting) open.entry.lines.push(filler);
  open.entry.lines.push(line);
  if (!indented && !isCollection(open, line)) open.entry.unindented ??= line;
  open.hasBlock ||= BLOCK_HEADER.test(line.text);
  open.inQuotes &&= !line.text.trimEnd().endsWith(open.inline.charAt(0));
  open.inExample = opensExample(line.text, open.inExample);
}

function startEntry(line: Line, margin: number): RawEntry | null {
  const regular = KEY_LINE.exec(line.text);
  const match = regular ?? CORE_KEY_LINE.exec(line.text);
  if (!match) return null;
  const [whole, indent = "", spelt = ""] = match;
  const start = line.start + indent.length;
  return {
    key: unquoteKey(spelt),
    keySpan: { start, end: start + spelt.length },
    afterColon: line.start + whole.length,
    lines: [line],
    unindented: null,
    misspaced: !regular || indent !== " ".repeat(margin),
  };
}

/** Whether a line that looks like `key: value` is really part of the entry above it. */
function continues(
  open: OpenEntry,
  { key }: RawEntry,
  indented: boolean,
  lines: readonly Line[],
  index: number,
): boolean {
  const { inline, entry } = open;
  if (indented) {
    // A core key that slipped to the right must not vanish into the text above it.
    const holdsNoKeys = /^[^|>&!{[#]/.test(inline) && !open.inQuotes && !open.inExample;
    return !(holdsNoKeys && CORE_KEY.test(key) && !/^[A-Z]/.test(key));
  }
  if (CORE_KEY.test(key)) return false;
  if (inline.startsWith("{") && !entry.lines.at(-1)?.text.includes("}")) return true;
  if (!PROSE_KEYS.has(entry.key) || CLOSED_QUOTES.test(inline)) return false;

  const isPlain = !/^[|>"']/.test(inline);
  const inProse =
    open.inQuotes ||
    entry.unindented !== null ||
    (isPlain && (inline.endsWith(":") || inline.includes("<example>")));
  const comes = (pattern: RegExp) =>
    lines.slice(index, index + LOOK_AHEAD).some(({ text }) => pattern.test(text));
  if (SPEAKER.test(key)) return inProse || comes(/^assistant:/i);
  if (/^(?:Context|Examples?(?: \d+)?)$/.test(key) && isPlain) return inProse || comes(/^user:/i);
  const readsAsProse = /^\p{Lu}|\s|^(?:context|commentary)$/u.test(key);
  return inProse && (readsAsProse || (open.inExample && comes(/<\/example>/)));
}

function takesUnindented(open: OpenEntry, line: Line): boolean {
  if (KEY_WITHOUT_COLON.test(line.text)) return false;
  if (isCollection(open, line) || open.inQuotes || open.inline.endsWith(",")) return true;
  return PROSE_KEYS.has(open.entry.key);
}

/** YAML lets the items of a list, and a closing bracket, stand at the margin. */
function isCollection({ inline, entry }: OpenEntry, line: Line): boolean {
  if (PROSE_KEYS.has(entry.key)) return false;
  if (/^[[{]/.test(inline)) return true;
  return /^(?:&\S+(?!\S)\s*)?(?:#.*)?$/.test(inline) && /^\s*(?:-(?:\s|$)|[\]}])/.test(line.text);
}

function opensExample(text: string, wasOpen: boolean): boolean {
  const opened = text.lastIndexOf("<example>");
  const closed = text.lastIndexOf("</example>");
  return opened === closed ? wasOpen : opened > closed;
}

function unquoteKey(spelt: string): string {
  if (spelt.startsWith("'")) return spelt.slice(1, -1);
  if (!spelt.startsWith('"')) return spelt;
  try {
    return String(JSON.parse(spelt));
  } catch {
    return spelt.slice(1, -1);
  }
}

function isFiller({ text }: Line): boolean {
  return /^\s*(?:#|$)/.test(text);
}

function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}
