import { DIVISIONS } from "@/lib/agent/vocabulary";
import { applyEdits, type TextEdit } from "@/lib/text/span";
import { type Line, lineBreakAt, linesOf } from "../syntax/lines";

export const TABLE_HEAD = [
  "| ID | File | Specialty | Task Types |",
  "|----|------|-----------|------------|",
];
const DIVISION_HEADING = /^### (.+?) Division(?: \(\d+ agents?\))?\s*$/;
export const NONE_YET = /^[*_](?:No|None)\b.*\byet\b.*[*_]\s*$/i;

export interface Section {
  division: string;
  heading: Line;
  lines: Line[];
}

export interface Row {
  division: string;
  text: string;
}

/** Gives each id its row, in its division. Null takes a row out. */
export function setRows(existing: string, rows: ReadonlyMap<string, Row | null>): string {
  const { catalog, placed } = replaceRows(existing, rows);
  const added = [...rows].flatMap(([id, row]) => (row && !placed.has(id) ? row : []));
  return [...new Set([...DIVISIONS, ...added.map(({ division }) => division)])].reduce(
    (text, division) => {
      const own = added.filter((row) => row.division === division).map((row) => row.text);
      return addRows(text, division, own);
    },
    catalog,
  );
}

/** By id. */
export function rowsIn(catalog: string): Map<string, Row> {
  return new Map(
    sectionsOf(catalog).flatMap(({ division, lines }) =>
      lines.map(({ text }) => [idIn(text), { division, text }] as const),
    ),
  );
}

/** The first cell of a table's line, or "". */
function idIn(line: string): string {
  return /^\|([^|]+)\|/.exec(line)?.[1]?.trim() ?? "";
}

/** A row that is listed already is replaced where it stands, or removed if its division changed. */
function replaceRows(
  catalog: string,
  rows: ReadonlyMap<string, Row | null>,
): { catalog: string; placed: Set<string> } {
  const placed = new Set<string>();
  const edits = sectionsOf(catalog).flatMap((section) => {
    const kept = section.lines.flatMap(({ start, end, next, text }) => {
      const id = idIn(text);
      const row = rows.get(id);
      if (row === undefined) return catalog.slice(start, next);
      if (row?.division !== section.division) return [];
      placed.add(id);
      return row.text + catalog.slice(end, next);
    });
    const start = section.heading.next;
    const body = { start, end: section.lines.at(-1)?.next ?? start, text: kept.join("") };
    const change = kept.length - section.lines.length;
    return change === 0 ? [body] : [recount(section, change), body];
  });
  return { catalog: applyEdits(catalog, edits), placed };
}

function addRows(catalog: string, division: string, rows: readonly string[]): string {
  if (rows.length === 0) return catalog;
  const sections = sectionsOf(catalog);
  const home = sections.find((section) => section.division === division);
  const edits = home
    ? appendRows(catalog, home, rows)
    : [appendSection(catalog, sections.at(-1), division, rows)];
  return applyEdits(catalog, edits);
}

function countOf(agents: number): string {
  return `(${agents} ${agents === 1 ? "agent" : "agents"})`;
}

export function sectionsOf(catalog: string): Section[] {
  const sections: Section[] = [];
  let open: Section | null = null;
  for (const line of linesOf(catalog)) {
    const division = DIVISION_HEADING.exec(line.text)?.[1];
    if (division) {
      open = { division, heading: line, lines: [] };
      sections.push(open);
    } else if (/^(?:#{1,3} |---)/.test(line.text)) {
      open = null;
    } else {
      open?.lines.push(line);
    }
  }
  return sections;
}

function appendRows(catalog: string, section: Section, rows: readonly string[]): TextEdit[] {
  const lastRow = section.lines.findLast(({ text }) => text.startsWith("|"));
  const noneYet = section.lines.findIndex(({ text }) => NONE_YET.test(text));
  const gone = section.lines[noneYet];
  const above = section.lines[noneYet - 1];
  // The blank line above goes with it, or two would be left.
  const removal = gone && {
    start: above?.text === "" ? above.start : gone.start,
    end: gone.next,
    text: "",
  };
  return [
    recount(section, rows.length),
    lastRow
      ? insertAfter(catalog, lastRow, rows)
      : insertAfter(catalog, section.heading, ["", ...TABLE_HEAD, ...rows]),
    ...(removal ? [removal] : []),
  ];
}

function appendSection(
  catalog: string,
  last: Section | undefined,
  division: string,
  rows: readonly string[],
): TextEdit {
  const heading = `### ${division} Division${division === "Custom" ? "" : ` ${countOf(rows.length)}`}`;
  const lines = last ? [last.heading, ...last.lines] : [...linesOf(catalog)];
  const after = lines.findLast(({ text }) => text.trim() !== "") ?? { start: 0, end: 0 };
  return insertAfter(catalog, after, ["", heading, "", ...TABLE_HEAD, ...rows]);
}

function insertAfter(
  catalog: string,
  { end }: { end: number },
  lines: readonly string[],
): TextEdit {
  return { start: end, end, text: ["", ...lines].join(lineBreakAt(catalog, end)) };
}

function recount({ heading }: Section, by: number): TextEdit {
  const match = /\((\d+) agents?\)/.exec(heading.text);
  const start = heading.start + (match?.index ?? 0);
  const text = match ? countOf(Math.max(0, Number(match[1]) + by)) : "";
  return { start, end: start + (match?.[0].length ?? 0), text };
}
