import { redactSecrets } from "@/lib/rules/secrets";
import type { CaseResult } from "../case-result";
import type { Transcript } from "../transcript";
import type { CaseRecord } from "./case-record";

/** A case's result beside what it used. `flaw` is how a team lost the work, which fails any case. */
export function recordOf(
  result: CaseResult,
  { turns, textOnly, tokens, ms }: Transcript,
  flaw: string | null,
): CaseRecord {
  const calls = turns.filter((turn) => turn.type === "tool");
  // What did fail stands, whatever kept the rest from being graded.
  const hasFailed = flaw !== null || result.grades.some(({ status }) => status === "fail");
  return {
    ...result,
    ...(hasFailed && { passed: false, fault: null }),
    // A grade may quote the answer.
    grades: result.grades.map((grade) => ({ ...grade, message: redactSecrets(grade.message) })),
    flaw,
    called: textOnly ? null : [...new Set(calls.map(({ tool }) => tool))],
    canned: calls.some(({ canned }) => canned),
    tokens,
    ms,
  };
}
