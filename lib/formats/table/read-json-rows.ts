import { isRecord, type Json } from "../json";
import { cellsUnder, headerMatcher } from "./match-header";
import type { Columns, Table } from "./table";
import { parseEdited } from "./table-text";

/** JSON Lines, or one JSON list of objects. Null when the text is neither. */
export function readJsonRows<Key extends string>(
  text: string,
  columns: Columns<Key>,
): Table<Key> | null {
  const items = itemsOf(text);
  if (!items.some(({ value }) => isRecord(value))) return null;
  const match = headerMatcher(columns);
  const table: Table<Key> = { rows: [], problems: [], ignored: [] };
  const ignored = new Set<string>();
  for (const { line, value } of items) {
    if (!isRecord(value)) {
      const message = "The row is not a JSON object. Write each row as `{…}` on a line of its own.";
      table.problems.push({ line, message });
      continue;
    }
    const header = match(Object.keys(value));
    for (const name of header.ignored) ignored.add(name);
    table.rows.push({ line, cells: cellsUnder(header, Object.values(value)) });
  }
  return { ...table, ignored: [...ignored] };
}

function itemsOf(text: string): { line: number; value: Json | undefined }[] {
  if (!/^\s*(?:(?:#|\/\/).*\n\s*)*[[{]/.test(text)) return [];
  const whole = parseEdited(text);
  if (Array.isArray(whole)) {
    const lines = itemLines(text);
    return whole.map((value, at) => ({ line: lines[at] ?? 1, value }));
  }
  if (isRecord(whole)) return [{ line: 1, value: whole }];
  return text
    .split("\n")
    .map((row, at) => ({ line: at + 1, row: row.trim() }))
    .filter(({ row }) => !/^(?:[[\]]?$|#|\/\/)/.test(row))
    .map(({ line, row }) => ({ line, value: parseEdited(row.replace(/,$/, "")) }));
}

/** The line on which each item of a valid JSON list starts. */
function itemLines(text: string): number[] {
  const lines: number[] = [];
  let line = 1;
  let depth = 0;
  let isDue = false;
  for (const [token] of text.matchAll(/"(?:[^"\\]|\\.)*"|[^ \t]/g)) {
    if (token === "\n") {
      line++;
      continue;
    }
    if (isDue) lines.push(line);
    if (token === "[" || token === "{") depth++;
    if (token === "]" || token === "}") depth--;
    isDue = depth === 1 && (token === "[" || token === ",");
  }
  return lines;
}
