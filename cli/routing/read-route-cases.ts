import { decodeFile } from "@/lib/formats/encoding";
import { type Json, textOf } from "@/lib/formats/json";
import type { RawFile } from "@/lib/formats/source-file";
import { readTable } from "@/lib/formats/table/read-table";
import { ok, type Result } from "@/lib/result";
import { inFile, type Reading, readInputFile } from "./input-file";

const COLUMNS = {
  prompt: ["prompt", "query", "input", "request", "text"],
  expected: ["expected", "expected agent", "agent"],
};
const EXPECTS_NULL = /("(?:expected|expected.?agent|agent)"\s*:\s*)null\b/gi;
/** How a spreadsheet says null. */
const NOBODY = /^(?:nobody|none|null)$/i;

export interface RouteCase {
  prompt: string;
  /** Null expects nobody. Left out, the case is routed but not judged. */
  expected?: string | null;
  /** As `path:line`. */
  place?: string;
}

/** JSON Lines or CSV. A bad row is named, and the rest are used. */
export async function readRouteCases(
  file: string,
  names: ReadonlySet<string>,
): Promise<Result<Reading<RouteCase[]>>> {
  const raw = await readInputFile(file);
  if (!raw.ok) return raw;
  const table = inFile(file, readTable(keepingNulls(raw.value), COLUMNS));
  if (!table.ok) return table;

  const { path } = raw.value;
  const errors = table.value.problems.map((problem) => ({ path, ...problem }));
  const reading: Reading<RouteCase[]> = { value: [], errors, warnings: [] };
  for (const { line, cells } of table.value.rows) {
    const prompt = textOf(cells.prompt);
    if (!prompt?.trim()) {
      errors.push({ path, line, message: "The case has no `prompt`. Give it one, as text." });
    } else if (typeof cells.expected === "object" || cells.expected === true) {
      errors.push({ path, line, message: "`expected` is not one name. Give a name, or null." });
    } else {
      const expected = expectationOf(cells.expected, names);
      reading.value.push({ prompt, expected, place: `${path}:${line}` });
      if (expected && !names.has(expected)) {
        const message = `No agent is called \`${expected}\`, so the case cannot pass.`;
        reading.warnings.push({ path, line, message });
      }
    }
  }
  errors.sort((a, b) => a.line - b.line);
  return ok(reading);
}

/** A table reads null as a blank cell, but here the two differ, so null travels as false. */
function keepingNulls(file: RawFile): RawFile {
  const decoded = decodeFile(file);
  if (!decoded.ok) return file;
  const text = decoded.value.text.replace(EXPECTS_NULL, "$1false");
  return text === decoded.value.text ? file : { path: file.path, bytes: Buffer.from(text) };
}

function expectationOf(cell: Json | undefined, names: ReadonlySet<string>): RouteCase["expected"] {
  if (cell === false) return null;
  const name = textOf(cell)?.trim();
  if (!name) return undefined;
  if (names.has(name)) return name;
  // Spreadsheets capitalise what is typed.
  const folded = name.normalize("NFKC").toLowerCase();
  const known = [...names].find((one) => one.normalize("NFKC").toLowerCase() === folded);
  return known ?? (NOBODY.test(name) ? null : name);
}
