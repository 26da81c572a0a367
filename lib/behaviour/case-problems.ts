import type { ComputedOutput } from "@/lib/catalog/binding";
import { describeFailure } from "@/lib/result";
import type { Assertion, BehaviourCase } from "./behaviour-case";
import { argumentOf, titleOf } from "./describe-assertion";
import type { Fault } from "./fault";
import { compilePattern } from "./grade/compile-pattern";
import { compileSchema } from "./grade/compile-schema";

export const CASE_PROBLEMS = {
  input: "It has no input. Write what the person would send.",
  assertions: "It asserts nothing, so it proves nothing. Add an assertion.",
  canned: "A canned result names no tool. Name it, or remove the result.",
};

const MISSING: Record<Exclude<Assertion["kind"], "numbers_traced">, string> = {
  contains: "The text is empty. Say what the answer must contain.",
  not_contains: "The text is empty. Say what the answer must not contain.",
  pattern: "The pattern is empty. Write a regular expression.",
  json_schema: "The schema is empty. Write a JSON Schema.",
  tool_called: "No tool is named. Name the one that must be called.",
  tool_not_called: "No tool is named. Name the one that must not be called.",
  rubric: "The rubric is empty. Say what a good answer does.",
};

/** Why the assertion cannot be graded, with the remedy. Null when it can. */
export function assertionProblem(
  assertion: Assertion,
  outputs: readonly ComputedOutput[],
): string | null {
  if (assertion.kind === "numbers_traced") {
    return outputs.length > 0
      ? null
      : "The design has no computed outputs to trace. Name one, or remove this assertion.";
  }
  if (argumentOf(assertion).trim() === "") return MISSING[assertion.kind];
  const compiled =
    assertion.kind === "pattern"
      ? compilePattern(assertion.pattern)
      : assertion.kind === "json_schema"
        ? compileSchema(assertion.schema)
        : null;
  return compiled && !compiled.ok ? describeFailure(compiled.error) : null;
}

export function caseProblem(
  { input, assertions, canned = [] }: BehaviourCase,
  outputs: readonly ComputedOutput[],
): string | null {
  if (input.trim() === "") return CASE_PROBLEMS.input;
  if (assertions.length === 0) return CASE_PROBLEMS.assertions;
  if (canned.some(({ tool }) => tool.trim() === "")) return CASE_PROBLEMS.canned;
  return assertions.flatMap((assertion) => assertionProblem(assertion, outputs) ?? [])[0] ?? null;
}

/** Known before the case is run, so that no tokens need be spent on it. */
export function caseFault(
  behaviourCase: BehaviourCase,
  outputs: readonly ComputedOutput[],
): Fault | null {
  const problem = caseProblem(behaviourCase, outputs);
  return problem === null ? null : badCase(behaviourCase, problem);
}

export function badCase(behaviourCase: BehaviourCase, problem: string): Fault {
  return {
    area: "test-chain",
    cause: "bad-case",
    message: `The case “${titleOf(behaviourCase)}” cannot be graded. ${problem}`,
    remedy: "Mend it under Cases, then test again.",
  };
}
