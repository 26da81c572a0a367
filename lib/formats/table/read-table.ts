import { fail, ok, type Result } from "@/lib/result";
import type { RawFile } from "../source-file";
import { readCsv } from "./read-csv";
import { readJsonRows } from "./read-json-rows";
import type { Columns, Table } from "./table";
import { tableText } from "./table-text";

/** A CSV file however a spreadsheet saved it, or JSON Lines. The content decides, not the name. */
export function readTable<Key extends string>(
  file: RawFile,
  columns: Columns<Key>,
): Result<Table<Key>> {
  const text = tableText(file);
  if (!text.ok) return text;
  const table = readJsonRows(text.value, columns) ?? readCsv(text.value, columns);
  if (table) return ok(table);
  if (/^\s*[[{]/.test(text.value)) {
    const remedy = "Check its quotes, commas and brackets. Each row is an object, as in `{…}`.";
    return fail("unreadable", "The file starts as JSON, but no row of it can be read.", remedy);
  }
  const names = Object.values<readonly string[]>(columns).map(([name]) => `\`${name}\``);
  return fail(
    "unreadable",
    "The file is not JSON Lines, and no row of it names a column that Muster knows.",
    `Add a header row, with names such as ${names.slice(0, 4).join(", ")}.`,
  );
}
