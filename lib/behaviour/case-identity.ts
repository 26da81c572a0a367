import { fingerprint } from "@/lib/agent/compose/trigger-cases";
import { firstFree } from "@/lib/text/slugify";
import type { BehaviourCase } from "./behaviour-case";
import { argumentOf } from "./describe-assertion";

type Substance = Pick<BehaviourCase, "input" | "assertions" | "canned">;

/** The same for two cases that test the same thing, whatever their names and order. */
export function substanceOf({ input, assertions, canned = [] }: Substance): string {
  const checks = assertions.map((assertion) =>
    JSON.stringify([assertion.kind, argumentOf(assertion).trim(), assertion.nonGoal === true]),
  );
  const results = canned.map(({ tool, result }) => [tool, result]);
  return JSON.stringify([input.replace(/\r\n?/g, "\n").trim(), checks.sort(), results]);
}

/** It follows from the case, so that two people who add the same one do not make two. */
export function caseIdFor(behaviourCase: Substance, taken: ReadonlySet<string>): string {
  return firstFree(`case-${fingerprint(substanceOf(behaviourCase))}`, (id) => taken.has(id));
}
