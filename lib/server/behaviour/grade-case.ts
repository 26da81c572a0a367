import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { badCase, caseFault } from "@/lib/behaviour/case-problems";
import type { CaseResult, Grade } from "@/lib/behaviour/case-result";
import type { Fault } from "@/lib/behaviour/fault";
import { gradeAssertion, gradeSecrets } from "@/lib/behaviour/grade/grade-assertion";
import { gradeTraces } from "@/lib/behaviour/grade/grade-traces";
import { traceNumbers } from "@/lib/behaviour/trace/trace-numbers";
import type { Transcript } from "@/lib/behaviour/transcript";
import type { ComputedOutput } from "@/lib/catalog/binding";
import type { Model } from "@/lib/server/model/model";
import { judgeRubric, notRun } from "./judge-rubric";
import { withinTime } from "./within-time";

const MATCH_MS = 250;
const TOO_SLOW =
  "A pattern or schema did not finish on this answer. Look for nested repeats, as in `(a+)+`, or a `$ref` that leads back to itself.";

const NO_JUDGE: Fault = {
  area: "configuration",
  cause: "no-model",
  message: "A rubric needs a model to judge it, and the studio has none.",
  remedy: "Set a default model under Settings, Models, or remove the rubric.",
};

export interface GradeOptions {
  computedOutputs: readonly ComputedOutput[];
  model: Model | null;
  signal?: AbortSignal;
}

/** One grade for each assertion, in order, and then those of the hard rules that every case has. */
export async function gradeCase(
  behaviourCase: BehaviourCase,
  transcript: Transcript,
  { computedOutputs, model, signal }: GradeOptions,
): Promise<{ result: CaseResult; tokens: Transcript["tokens"] }> {
  const { id: caseId, assertions } = behaviourCase;
  const tokens = { input: 0, output: 0 };
  let fault = caseFault(behaviourCase, computedOutputs);
  if (fault) return { result: { caseId, ran: false, passed: null, fault, grades: [] }, tokens };

  const isExpected = assertions.some(({ kind }) => kind === "numbers_traced");
  const traces = traceNumbers(transcript, computedOutputs, isExpected);
  const grades: Grade[] = [];
  for (const assertion of assertions) {
    if (assertion.kind === "numbers_traced") {
      grades.push(gradeTraces(assertion, traces, transcript.source));
    } else if (assertion.kind === "pattern" || assertion.kind === "json_schema") {
      const grade: Grade | null = fault
        ? null
        : withinTime(MATCH_MS, () => gradeAssertion(assertion, transcript));
      if (!grade) fault ??= badCase(behaviourCase, TOO_SLOW);
      grades.push(grade ?? notRun(assertion, fault?.message ?? TOO_SLOW));
    } else if (assertion.kind !== "rubric") {
      grades.push(gradeAssertion(assertion, transcript));
    } else if (model && !fault) {
      const judgement = await judgeRubric(assertion, transcript, model, signal);
      tokens.input += judgement.tokens.input;
      tokens.output += judgement.tokens.output;
      fault = judgement.fault;
      grades.push(judgement.grade);
    } else {
      grades.push(notRun(assertion, (fault ?? NO_JUDGE).message));
    }
  }

  const given = traces.filter(({ status }) => status !== "absent");
  if (!isExpected && given.length > 0) {
    grades.push(gradeTraces({ kind: "numbers_traced" }, given, transcript.source));
  }
  grades.push(...gradeSecrets(transcript));

  const hasFailed = grades.some(({ status }) => status === "fail");
  // A rubric that nobody judged cannot save a failed case, but neither may it be taken as met.
  if (!hasFailed && grades.some(({ status }) => status === "not_run")) fault ??= NO_JUDGE;
  return {
    result: { caseId, ran: true, passed: fault ? null : !hasFailed, fault, grades },
    tokens,
  };
}
