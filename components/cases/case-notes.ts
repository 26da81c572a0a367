import { COMMON_TOOLS } from "@/lib/agent/tools";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { assertionProblem, CASE_PROBLEMS } from "@/lib/behaviour/case-problems";
import { argumentOf } from "@/lib/behaviour/describe-assertion";
import { namesTool } from "@/lib/behaviour/names-tool";
import { needsOf } from "@/lib/behaviour/needs";
import type { ComputedOutput } from "@/lib/catalog/binding";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { Note } from "../fields/field";

export type CaseNote = Note & { isBlank: boolean };

/** The tools that a case of this design might name, its own first. */
export function toolsOf(content: Content): string[] {
  const agents =
    content.kind === "agent" ? [readContent(content).agent] : readTeam(content).team.members;
  const { bindings, computedOutputs } = needsOf(content);
  const names = [
    ...bindings.map(({ id }) => id),
    ...computedOutputs.flatMap(({ tool }) => tool ?? []),
    ...agents.flatMap(({ tools }) => [...(tools.allow ?? []), ...tools.deny]),
    ...COMMON_TOOLS.map(({ name }) => name),
  ];
  return [...new Set(names.map((name) => name.replace(/\(.*/, "")))];
}

export function notesOn(
  { input, assertions, canned = [] }: BehaviourCase,
  outputs: readonly ComputedOutput[],
  tools: readonly string[],
): CaseNote[] {
  const error = (field: string, message: string, isBlank = true): CaseNote[] => [
    { field, severity: "error", message, remedy: "", fix: null, isBlank },
  ];
  const known = [...tools, ...canned.map(({ tool }) => tool)];
  const ofAssertions = assertions.flatMap((assertion, at): CaseNote[] => {
    const field = `assertions/${at}`;
    const problem = assertionProblem(assertion, outputs);
    if (problem)
      return error(
        field,
        problem,
        assertion.kind !== "numbers_traced" && argumentOf(assertion) === "",
      );
    if (!("tool" in assertion) || known.some((tool) => namesTool(assertion.tool, tool))) return [];
    const message = `The design names no tool \`${assertion.tool}\`.`;
    const remedy = "Check the spelling, or give it a canned result.";
    return [{ field, severity: "warning", message, remedy, fix: null, isBlank: true }];
  });
  return [
    ...(input.trim() === "" ? error("input", CASE_PROBLEMS.input) : []),
    ...(assertions.length === 0 ? error("assertions", CASE_PROBLEMS.assertions, false) : []),
    ...ofAssertions,
    ...(canned.some(({ tool }) => tool === "") ? error("canned", CASE_PROBLEMS.canned) : []),
  ];
}
