import { quote } from "@/lib/rules/wording";
import type { BehaviourCase } from "../behaviour-case";
import type { Fault } from "../fault";
import type { CaseRecord } from "./case-record";

export interface RunHeading {
  id: number;
  source: "model" | "recorded";
  model: string | null;
  /** The bound capabilities that have changed since, which make the run stale. */
  changed: string[];
}

export interface FinishedRun extends RunHeading {
  records: readonly CaseRecord[];
}

export type CaseStatus = "pass" | "fail" | "not_run" | "stale";

/** Where one case of a version stands, over all of that version's finished runs. */
export interface Standing {
  behaviourCase: BehaviourCase;
  status: CaseStatus;
  /** The result that gives the status. */
  from: { run: RunHeading; record: CaseRecord } | null;
  /** Why the latest try gave no result, even where an earlier result stands. */
  fault: Fault | null;
}

/** What the behaviour gate knows of a version and of the studio. */
export interface Behaviour {
  requiresRealTest: boolean;
  hasModel: boolean;
  standings: Standing[];
}

/**
 * A case stands as its latest pass or failure left it. A fault says nothing of the design, so it
 * neither withdraws a pass nor wipes out a failure. `runs` are the newest first.
 */
export function standingsOf(
  cases: readonly BehaviourCase[],
  runs: readonly FinishedRun[],
): Standing[] {
  const tries = new Map(cases.map(({ id }): [string, NonNullable<Standing["from"]>[]] => [id, []]));
  for (const { records, ...run } of runs) {
    for (const record of records) tries.get(record.caseId)?.push({ run, record });
  }
  return cases.map((behaviourCase) => {
    const all = tries.get(behaviourCase.id) ?? [];
    const graded = all.filter(({ record }) => record.passed !== null);
    const fresh = graded.find(({ run }) => run.changed.length === 0);
    const fault = all[0]?.record.fault ?? null;
    if (fresh) {
      return { behaviourCase, status: fresh.record.passed ? "pass" : "fail", from: fresh, fault };
    }
    const status = graded[0] && !fault ? "stale" : "not_run";
    return { behaviourCase, status, from: all[0] ?? null, fault };
  });
}

export function hasResult({ status }: Standing): boolean {
  return status === "pass" || status === "fail";
}

export function caseTitle({ name, input, id }: BehaviourCase): string {
  return quote(name?.trim() || input.trim() || id);
}
