import { count } from "@/lib/rules/wording";
import { plural } from "@/lib/text/plural";
import type { Fault } from "../fault";
import type { CaseRecord } from "./case-record";

export interface Answer {
  word: "Yes" | "No" | "In part" | "Not known";
  detail: string;
}

export interface RunSummary {
  ran: Answer;
  passed: Answer;
  /** Each once, with how many cases it stopped. */
  faults: { fault: Fault; cases: number }[];
}

/**
 * Whether a test ran and, apart from that, whether it passed. A case that never had its turn is
 * null, and a test that did not finish counts for nothing.
 */
export function summariseRun(
  records: readonly (CaseRecord | null)[],
  isFinished: boolean,
): RunSummary {
  const of = (some: number) => `${count(some)} of ${plural(records.length, "case")}`;
  const ran = records.filter((record) => record?.ran).length;
  const passed = records.filter((record) => record?.passed === true).length;
  const failed = records.filter((record) => record?.passed === false).length;
  const faults = new Map<string, RunSummary["faults"][number]>();
  for (const fault of records.flatMap((record) => record?.fault ?? [])) {
    faults.set(fault.message, { fault, cases: (faults.get(fault.message)?.cases ?? 0) + 1 });
  }

  function passedAnswer(): Answer {
    if (!isFinished) return { word: "Not known", detail: "an unfinished test counts for nothing" };
    if (failed > 0) return { word: "No", detail: `${of(failed)} failed` };
    if (passed === records.length) return { word: "Yes", detail: `${of(passed)} passed` };
    return { word: "Not known", detail: `${of(records.length - passed)} gave no result` };
  }
  const word = ran === 0 ? "No" : ran === records.length ? "Yes" : "In part";
  return {
    ran: { word, detail: `${of(ran)} ran` },
    passed: passedAnswer(),
    faults: [...faults.values()],
  };
}
