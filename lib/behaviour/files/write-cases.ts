import Papa from "papaparse";
import type { Assertion, BehaviourCase } from "../behaviour-case";
import { ASSERTION_KINDS, argumentOf } from "../describe-assertion";

/** Excel takes a file without it for the local code page. */
const BOM = "\ufeff";
/** What a spreadsheet would run as a formula. */
const FORMULA = /^'*[=+\-@\t\r]/;

export function casesAsJsonLines(cases: readonly BehaviourCase[]): string {
  return cases.map((each) => `${JSON.stringify(each)}\n`).join("");
}

/** A column for each assertion that one can hold exactly. The rest are JSON, so all reads back. */
export function casesAsCsv(cases: readonly BehaviourCase[]): string {
  const rows = cases.map(cellsOf);
  const used = new Set(rows.flatMap((cells) => [...cells.keys()]));
  const repeated = ASSERTION_KINDS.flatMap((kind) =>
    [...used].filter((name) => name.split(" ")[0] === kind),
  );
  const fields = [
    "id",
    "name",
    "input",
    ...repeated,
    ...["assertions", "canned"].filter((name) => used.has(name)),
  ];
  const data = rows.map((cells) => fields.map((field) => cells.get(field) ?? ""));
  return `${BOM}${Papa.unparse({ fields, data }, { escapeFormulae: FORMULA })}\r\n`;
}

function cellsOf({
  id,
  name = "",
  input,
  assertions,
  canned = [],
}: BehaviourCase): Map<string, string> {
  const cells = new Map(Object.entries({ id, name, input }));
  for (const kind of ASSERTION_KINDS) {
    const plain = assertions.filter((assertion) => assertion.kind === kind && fitsCell(assertion));
    for (const [at, assertion] of plain.entries()) {
      cells.set(at === 0 ? kind : `${kind} ${at + 1}`, argumentOf(assertion) || "yes");
    }
  }
  const rest = assertions.filter((assertion) => !fitsCell(assertion));
  if (rest.length > 0) cells.set("assertions", JSON.stringify(rest));
  if (canned.length > 0) cells.set("canned", JSON.stringify(canned));
  return cells;
}

function fitsCell(assertion: Assertion): boolean {
  const text = argumentOf(assertion);
  if (assertion.nonGoal || /^\[\s*"|\r/.test(text) || text !== text.trim()) return false;
  if (assertion.kind === "numbers_traced") return true;
  if ("tool" in assertion) return /^[^\n,;|]+$/.test(text);
  return text !== "" && !("text" in assertion && text.includes("\n"));
}
