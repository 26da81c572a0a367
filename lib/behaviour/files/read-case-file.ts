import type { TriggerCase } from "@/lib/agent/agent";
import type { RawFile } from "@/lib/formats/source-file";
import { readTable } from "@/lib/formats/table/read-table";
import type { TableProblem } from "@/lib/formats/table/table";
import { fail, ok, type Result } from "@/lib/result";
import { slugify } from "@/lib/text/slugify";
import type { BehaviourCase } from "../behaviour-case";
import { ASSERTION_KINDS, excerpt } from "../describe-assertion";
import { behaviourRow } from "./behaviour-row";
import { CASE_COLUMNS, type CaseCells } from "./case-columns";
import { flagIn, textIn, textsIn } from "./cell-values";
import { readEvals } from "./read-evals";

/** A case's id is blank where the file gives none. */
export interface CaseFile {
  behaviour: BehaviourCase[];
  triggers: (TriggerCase & { line: number })[];
  problems: TableProblem[];
  /** Columns that were not read. */
  ignored: string[];
}

const BEHAVIOUR_COLUMNS = [...ASSERTION_KINDS, "nonGoal", "assertions", "assertion"] as const;

/** `names` are what the design is called, by which a row says that a prompt is for it. */
export function readCaseFile(file: RawFile, names: readonly string[]): Result<CaseFile> {
  const evals = readEvals(file);
  const table = evals ? ok(evals) : readTable(file, CASE_COLUMNS);
  if (!table.ok) return table;
  const { rows, problems, ignored } = table.value;
  if (rows.length > 0 && rows.every(({ cells }) => cells.input === undefined)) {
    return fail(
      "unreadable",
      "No row of the file has an input.",
      "Name its column `input` or `prompt`.",
    );
  }

  const own = names.map(keyOf);
  const isOwn = (name: string): boolean => own.includes(keyOf(name));
  const isRouting = expectsAgents(
    rows.map(({ cells }) => cells),
    isOwn,
  );
  const read: CaseFile = { behaviour: [], triggers: [], problems: [...problems], ignored };
  for (const { line, cells: written } of rows) {
    const cells = isRouting
      ? { ...written, agent: written.expected, expected: undefined }
      : written;
    const prompt = textIn(cells.input).trim();
    if (prompt === "") {
      read.problems.push({
        line,
        message: "The row has no input. Write what the person would send.",
      });
      continue;
    }
    const shouldTrigger = triggerIn(cells, isOwn);
    if (typeof shouldTrigger === "string") {
      read.problems.push({ line, message: shouldTrigger });
      continue;
    }
    if (shouldTrigger !== null) {
      read.triggers.push({
        line,
        id: textIn(cells.id).trim(),
        prompt,
        shouldTrigger,
        confirmed: true,
      });
      if (!hasAssertions(cells)) continue;
    }
    const row = behaviourRow(cells);
    if (typeof row === "string") read.problems.push({ line, message: row });
    else read.behaviour.push(row);
  }
  return ok(read);
}

function keyOf(name: string): string {
  return slugify(name) || name.trim();
}

function hasAssertions(cells: CaseCells): boolean {
  return BEHAVIOUR_COLUMNS.some((column) => textsIn(cells[column]).length > 0);
}

/** `expected` holds either the agent that should get the prompt, or text for the answer to contain. */
function expectsAgents(rows: CaseCells[], isOwn: (name: string) => boolean): boolean {
  if (rows.some((cells) => hasAssertions(cells) || cells.agent !== undefined)) return false;
  const values = rows.flatMap(({ expected }) => textsIn(expected));
  if (values.some(isOwn)) return true;
  return (
    values.every((value) => /^[a-z][a-z0-9:_-]*$/.test(value)) &&
    values.filter((value) => /[a-z]-[a-z]/.test(value)).length * 2 > values.length
  );
}

/** Whether the design should get the prompt. Null when the row does not say; text when it is wrong. */
function triggerIn(cells: CaseCells, isOwn: (name: string) => boolean): boolean | string | null {
  const { shouldTrigger, agent } = cells;
  if (shouldTrigger !== undefined && shouldTrigger !== null) {
    return (
      flagIn(shouldTrigger) ??
      `\`should_trigger\` is \`${excerpt(textIn(shouldTrigger))}\`. Write \`true\` or \`false\`.`
    );
  }
  const isBehaviour = hasAssertions(cells) || cells.expected !== undefined;
  return agent === undefined || isBehaviour ? null : textsIn(agent).some(isOwn);
}
