import { fail, ok, type Result } from "@/lib/result";
import { decodeFile } from "../encoding";
import type { RawFile } from "../source-file";
import { readCsv } from "./read-csv";
import { readJsonRows } from "./read-json-rows";
import type { Columns, Table } from "./table";

/** A CSV file however a spreadsheet saved it, or JSON Lines. The content decides, not the name. */
export function readTable<Key extends string>(
  file: RawFile,
  columns: Columns<Key>,
): Result<Table<Key>> {
  if (/\.(?:xlsx?|xlsm|ods|numbers)$/i.test(file.path) && file.bytes.subarray(0, 64).includes(0)) {
    return fail("unreadable", "The file is a workbook.", "Save its sheet as CSV and use that.");
  }
  const decoded = decodeFile(file);
  if (!decoded.ok) return decoded;
  const text = decoded.value.text.replace(/\r+\n|\r/g, "\n");
  if (text.trim() === "") return fail("unreadable", "The file is empty.", "Choose another.");

  const table = readJsonRows(text, columns) ?? readCsv(text, columns);
  if (table) return ok(table);
  const names = Object.values<readonly string[]>(columns).map(([name]) => `\`${name}\``);
  return fail(
    "unreadable",
    "The file is not JSON Lines, and no row of it names a column that Muster knows.",
    `Add a header row, with names such as ${names.slice(0, 4).join(", ")}.`,
  );
}
