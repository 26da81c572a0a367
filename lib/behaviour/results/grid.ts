import { titleOf } from "../describe-assertion";
import type { Transcript } from "../transcript";
import { type CaseChange, changeOf } from "./case-change";
import { type CaseRecord, failuresOf } from "./case-record";
import { type EvidenceLabel, evidenceOf } from "./evidence";
import { type Behaviour, type CaseStatus, hasResult, type Standing } from "./standing";

export interface Cell {
  status: CaseStatus;
  /** The run that holds its transcript. */
  run: number | null;
  /** Against the live version, for a version that is newer. */
  change: CaseChange;
  breach: boolean;
  canned: boolean;
  /** The first failure, or the fault. */
  note: string;
}

export interface Column extends EvidenceLabel {
  version: number;
  isLive: boolean;
  total: number;
  passed: number;
  failed: number;
  /** Of the cases that have a result, from 0 to 1. Null when none has. */
  passRate: number | null;
  regressions: number;
  tokens: Transcript["tokens"];
}

export interface Grid {
  columns: Column[];
  /** A cell for each column, which is null where that version lacks the case. */
  rows: { caseId: string; title: string; cells: (Cell | null)[] }[];
}

interface Tested {
  version: number;
  isLive: boolean;
  behaviour: Behaviour;
}

/** Cases by versions, which come the newest first. Regressions lead, and then other failures. */
export function gridOf(versions: readonly Tested[]): Grid {
  const live = versions.find(({ isLive }) => isLive);
  const base = new Map(live?.behaviour.standings.map((one) => [one.behaviourCase.id, one]));
  const rows = new Map<string, Grid["rows"][number]>();
  const columns = versions.map(({ version, isLive, behaviour }, index): Column => {
    const cells = behaviour.standings.map((standing) => {
      const { id: caseId } = standing.behaviourCase;
      const isNewer = version > (live?.version ?? version);
      const cell = cellOf(standing, isNewer ? base.get(caseId) : undefined);
      const title = titleOf(standing.behaviourCase);
      const row = rows.get(caseId) ?? { caseId, title, cells: versions.map(() => null) };
      rows.set(caseId, row);
      row.cells[index] = cell;
      return cell;
    });
    const passed = cells.filter(({ status }) => status === "pass").length;
    const failed = cells.filter(({ status }) => status === "fail").length;
    return {
      version,
      isLive,
      ...evidenceOf(behaviour),
      total: cells.length,
      passed,
      failed,
      passRate: passed + failed === 0 ? null : passed / (passed + failed),
      regressions: cells.filter(({ change }) => change === "regressed").length,
      tokens: totalTokens(behaviour.standings.flatMap(({ from }) => from?.record ?? [])),
    };
  });
  return { columns, rows: [...rows.values()].sort((a, b) => rankOf(a.cells) - rankOf(b.cells)) };
}

export function totalTokens(records: readonly CaseRecord[]): Transcript["tokens"] {
  const sum = (side: "input" | "output") =>
    records.reduce((total, { tokens }) => total + tokens[side], 0);
  return { input: sum("input"), output: sum("output") };
}

function cellOf(standing: Standing, live: Standing | undefined): Cell {
  const { status, from, fault } = standing;
  const [failure] = from ? failuresOf(from.record) : [];
  return {
    status,
    run: from?.run.id ?? null,
    change: changeOf(live, standing),
    breach: status === "fail" && (failure?.breach ?? false),
    canned: from?.record.canned ?? false,
    note: (hasResult(standing) ? failure : fault)?.message ?? "",
  };
}

/** By the newest result that the case has. One that the newest version lacks goes last. */
function rankOf(cells: readonly (Cell | null)[]): number {
  if (!cells[0]) return 4;
  const cell = cells.find((one) => one && one.run !== null);
  if (cell?.status === "fail") return cell.change === "regressed" ? 0 : 1;
  return cell?.status === "pass" ? 3 : 2;
}
