import type { Span } from "@/lib/text/span";

/** Where one `key = value` stands. The TOML library gives values, but no positions. */
export interface TomlPair {
  key: string;
  /** The header of the table that it is under, or null at the top level. */
  table: string | null;
  keySpan: Span;
  valueSpan: Span;
  /** Its whole lines, with the last line break. */
  lines: Span;
}

export interface TomlTable {
  /** The first part of its header: `mcp_servers` for `[mcp_servers.docs]`. */
  key: string;
  keySpan: Span;
  lines: Span;
}

const PART = String.raw`"(?:[^"\\\n]|\\.)*"|'[^'\n]*'|[\w-]+`;
const KEY = String.raw`(${PART})(?:[ \t]*\.[ \t]*(?:${PART}))*`;
const PAIR = new RegExp(String.raw`([ \t]*)(${KEY})[ \t]*=[ \t]*`, "y");
const HEADER = new RegExp(String.raw`([ \t]*\[\[?[ \t]*)(${KEY})`, "y");

/** Takes text whose lines end in LF or CRLF, valid or not. */
export function scanToml(text: string): { pairs: TomlPair[]; tables: TomlTable[] } {
  const pairs: TomlPair[] = [];
  const tables: TomlTable[] = [];
  let table: string | null = null;
  for (let start = 0; start < text.length; ) {
    PAIR.lastIndex = start;
    HEADER.lastIndex = start;
    const pair = PAIR.exec(text);
    const match = pair ?? HEADER.exec(text);
    const valueEnd = pair ? endOfValue(text, PAIR.lastIndex) : start;
    const end = text.indexOf("\n", valueEnd) + 1 || text.length;
    if (match) {
      const [whole, lead = "", dotted = "", first = ""] = match;
      const key = /^["']/.test(first) ? first.slice(1, -1) : first;
      const keySpan = { start: start + lead.length, end: start + lead.length + dotted.length };
      if (pair) {
        const valueSpan = { start: start + whole.length, end: valueEnd };
        pairs.push({ key, table, keySpan, valueSpan, lines: { start, end } });
      } else {
        table = dotted;
        tables.push({ key, keySpan, lines: { start, end } });
      }
      const open = tables.at(-1);
      if (open) open.lines.end = end;
    }
    start = end;
  }
  return { pairs, tables };
}

function endOfValue(text: string, start: number): number {
  let depth = 0;
  let end = start;
  for (let at = start; at < text.length; ) {
    const character = text.charAt(at);
    if (depth <= 0 && (character === "\n" || character === "#")) break;
    if (character === "#") {
      at = text.indexOf("\n", at) + 1 || text.length;
      continue;
    }
    if ("[{".includes(character)) depth++;
    if ("]}".includes(character)) depth--;
    at = `"'`.includes(character) ? endOfString(text, at) : at + 1;
    if (character.trim() !== "") end = at;
  }
  return end;
}

function endOfString(text: string, start: number): number {
  const quote = text.charAt(start);
  const fence = text.startsWith(quote.repeat(3), start) ? quote.repeat(3) : quote;
  for (let at = start + fence.length; at < text.length; at++) {
    if (quote === '"' && text[at] === "\\") at++;
    else if (fence === quote && /[\r\n]/.test(text.charAt(at))) return at;
    else if (text.startsWith(fence, at) && (fence === quote || text[at + 3] !== quote)) {
      return at + fence.length;
    }
  }
  return text.length;
}
