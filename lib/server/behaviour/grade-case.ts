import type { Assertion, BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { badCase, caseFault } from "@/lib/behaviour/case-problems";
import type { CaseResult, Grade } from "@/lib/behaviour/case-result";
import type { Fault } from "@/lib/behaviour/fault";
import { gradeAssertion, gradeSecrets } from "@/lib/behaviour/grade/grade-assertion";
import { gradeTraces } from "@/lib/behaviour/grade/grade-traces";
import { traceNumbers } from "@/lib/behaviour/trace/trace-numbers";
import type { Transcript } from "@/lib/behaviour/transcript";
import type { ComputedOutput } from "@/lib/catalog/binding";
import { NO_MODEL } from "@/lib/models/faults";
import type { Model } from "@/lib/server/model/model";
import { judgeRubric, notRun } from "./judge-rubric";
import { type MatchTimer, matchTimer } from "./match-timer";

const TOO_SLOW =
  "A pattern or schema did not finish on this answer. Look for nested repeats, as in `(a+)+`, or a `$ref` that leads back to itself.";

const NO_JUDGE: Fault = {
  ...NO_MODEL,
  message: `A rubric needs a model to judge it. ${NO_MODEL.message}`,
};

const NO_CALLS: Fault = {
  area: "test-chain",
  cause: "tool-unavailable",
  message: "Only the answer was recorded, so nothing is known of the tool calls.",
  remedy: "Record the host's whole transcript, or run the case on a model.",
};

export interface GradeOptions {
  computedOutputs: readonly ComputedOutput[];
  model: Model | null;
  signal?: AbortSignal;
  timer?: MatchTimer | undefined;
}

/** One grade for each assertion, in order, and then those of the hard rules that every case has. */
export async function gradeCase(
  behaviourCase: BehaviourCase,
  transcript: Transcript,
  { computedOutputs, model, signal, timer = matchTimer() }: GradeOptions,
): Promise<{ result: CaseResult; tokens: Transcript["tokens"] }> {
  const { id: caseId, assertions } = behaviourCase;
  const tokens = { input: 0, output: 0 };
  let fault = caseFault(behaviourCase, computedOutputs);
  if (fault) return { result: { caseId, ran: false, passed: null, fault, grades: [] }, tokens };

  const isExpected = assertions.some(({ kind }) => kind === "numbers_traced");
  const traces = traceNumbers(transcript, computedOutputs, isExpected).filter(
    ({ status }) => isExpected || status !== "absent",
  );
  const implied: Assertion[] = !isExpected && traces.length > 0 ? [{ kind: "numbers_traced" }] : [];
  const wanting: Fault[] = [];
  const skip = (assertion: Assertion, reason: Fault): Grade => {
    wanting.push(reason);
    return notRun(assertion, reason.message);
  };

  async function grade(assertion: Assertion): Promise<Grade> {
    switch (assertion.kind) {
      case "contains":
      case "not_contains":
        return gradeAssertion(assertion, transcript);
      case "tool_called":
      case "tool_not_called":
        return transcript.textOnly
          ? skip(assertion, NO_CALLS)
          : gradeAssertion(assertion, transcript);
      case "numbers_traced":
        return transcript.textOnly
          ? skip(assertion, NO_CALLS)
          : gradeTraces(assertion, traces, transcript.source);
      case "pattern":
      case "json_schema": {
        const graded = fault ? null : await timer(() => gradeAssertion(assertion, transcript));
        if (graded) return graded;
        fault ??= badCase(behaviourCase, TOO_SLOW);
        return skip(assertion, fault);
      }
      case "rubric": {
        if (fault || !model) return skip(assertion, fault ?? NO_JUDGE);
        const judgement = await judgeRubric(assertion, transcript, model, signal);
        tokens.input += judgement.tokens.input;
        tokens.output += judgement.tokens.output;
        fault = judgement.fault;
        return judgement.grade;
      }
    }
  }

  const grades: Grade[] = [];
  for (const assertion of [...assertions, ...implied]) grades.push(await grade(assertion));
  grades.push(...gradeSecrets(transcript));

  const hasFailed = grades.some(({ status }) => status === "fail");
  // What could not be graded cannot save a failed case, but neither may it be taken as met.
  if (!hasFailed) fault ??= wanting[0] ?? null;
  return {
    result: { caseId, ran: true, passed: fault ? null : !hasFailed, fault, grades },
    tokens,
  };
}
