import type { Binding, ComputedOutput } from "@/lib/catalog/binding";
import { readContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { readTeam } from "@/lib/formats/team/team-content";
import type { BehaviourCase } from "./behaviour-case";

export interface Needs {
  cases: BehaviourCase[];
  bindings: Binding[];
  computedOutputs: ComputedOutput[];
}

/** What a test of the design takes. A team needs what any of its members does. */
export function needsOf(content: Content): Needs {
  if (content.kind === "agent") {
    const { behaviourCases, bindings, computedOutputs } = readContent(content).agent;
    return { cases: behaviourCases, bindings, computedOutputs };
  }
  const { behaviourCases, members } = readTeam(content).team;
  const required = new Map<string, boolean>();
  for (const binding of members.flatMap((member) => member.bindings)) {
    required.set(binding.id, binding.required || (required.get(binding.id) ?? false));
  }
  const outputs = members
    .flatMap((member) => member.computedOutputs)
    .map((output) => [JSON.stringify([output.label, output.tool]), output] as const);
  return {
    cases: behaviourCases,
    bindings: Array.from(required, ([id, isRequired]) => ({ id, required: isRequired })),
    computedOutputs: [...new Map(outputs).values()],
  };
}
