import Papa from "papaparse";
import { cellsUnder, type Header, headerMatcher } from "./match-header";
import type { Columns, Table } from "./table";

const DELIMITERS = [",", ";", "\t", "|"];
/** Rows of text that may come above the header. */
const TITLE_ROWS = 20;
/** Each one costs a parse of the rest of the file. */
const BROKEN_QUOTES = 50;

interface CsvRecord {
  line: number;
  values: string[];
  hasBrokenQuote: boolean;
}

interface Layout<Key extends string> {
  header: Header<Key>;
  names: string[];
  body: CsvRecord[];
}

/** Null when no row names any of the columns. The text has LF line ends. */
export function readCsv<Key extends string>(
  text: string,
  columns: Columns<Key>,
): Table<Key> | null {
  const declared = /^"?sep=(.)/i.exec(text)?.[1];
  const [layout] = [...new Set([declared ?? ",", ...DELIMITERS])]
    .flatMap((delimiter) => layoutOf(recordsOf(text, delimiter), columns) ?? [])
    .sort((a, b) => b.header.places.length - a.header.places.length || misfits(a) - misfits(b));
  if (!layout) return null;

  const table: Table<Key> = { rows: [], problems: [], ignored: layout.header.ignored };
  for (const record of layout.body) {
    const { line, values } = record;
    const message = misfit(record, layout.names);
    const repeatsHeader = values.every((value, at) => value === (layout.names[at] ?? ""));
    if (message) table.problems.push({ line, message });
    else if (!repeatsHeader) table.rows.push({ line, cells: cellsUnder(layout.header, values) });
  }
  return table;
}

/** The header is the first row that names the most columns. */
function layoutOf<Key extends string>(
  records: CsvRecord[],
  columns: Columns<Key>,
): Layout<Key> | undefined {
  const match = headerMatcher(columns);
  const [best] = records
    .slice(0, TITLE_ROWS)
    .map(({ values }, at) => ({ header: match(values), names: values, at }))
    .filter(({ header }) => header.places.length > 0)
    .sort((a, b) => b.header.places.length - a.header.places.length);
  return best && { header: best.header, names: best.names, body: records.slice(best.at + 1) };
}

function misfits({ names, body }: Layout<string>): number {
  return body.filter((record) => misfit(record, names)).length;
}

function misfit({ values, hasBrokenQuote }: CsvRecord, names: string[]): string | null {
  if (hasBrokenQuote) {
    return "A quotation mark is not closed. Close it, and double any that is part of the text.";
  }
  return values.slice(names.length).some((value) => value !== "")
    ? "The row has more cells than the header. Put quotation marks around a cell that holds the separator."
    : null;
}

/** The rows that are not empty. A broken quote costs its own line, and none that follows. */
function recordsOf(text: string, delimiter: string): CsvRecord[] {
  const records: CsvRecord[] = [];
  let line = 1;
  let rest = withoutPadding(text, delimiter);
  for (let broken = 0; rest !== ""; broken++) {
    const part = rest;
    let start = 0;
    rest = "";
    Papa.parse<string[]>(part, {
      delimiter,
      newline: "\n",
      step({ data, errors, meta }, parser) {
        const hasBrokenQuote = errors.length > 0;
        const values = data.map(cellText);
        if (hasBrokenQuote || values.some(Boolean)) records.push({ line, values, hasBrokenQuote });
        const next = part.indexOf("\n", start) + 1;
        if (hasBrokenQuote && next > 0 && broken < BROKEN_QUOTES) {
          rest = part.slice(next);
          line++;
          parser.abort();
          return;
        }
        line += part.slice(start, meta.cursor).split("\n").length - 1;
        start = meta.cursor;
      },
    });
  }
  return records;
}

/** People type a space after the separator, which would stop a quoted cell from being one. */
function withoutPadding(text: string, delimiter: string): string {
  const separator = `\\u{${delimiter.charCodeAt(0).toString(16)}}`;
  const quotedCell = new RegExp(`(?<=^|${separator}) *("(?:[^"]|"")*")`, "gmu");
  return text.includes(' "') ? text.replace(quotedCell, "$1") : text;
}

/** A leading apostrophe is how a cell that looks like a formula is kept as text. */
function cellText(value: string): string {
  return value.trim().replace(/^'(?='*[=+\-@])/, "");
}
