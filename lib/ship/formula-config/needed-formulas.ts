import type { Agent } from "@/lib/agent/agent";
import { FORMULA_SERVER } from "@/lib/catalog/capability";
import { parseMcpTool } from "@/lib/formats/translate/tool-list";

type Needs = Pick<Agent, "tools" | "bindings" | "computedOutputs">;

/** The ids of the formula tools that these agents, or members of a team, need on their host. */
export function neededFormulas(agents: readonly Needs[]): string[] {
  const ids = agents.flatMap(({ tools, bindings, computedOutputs }) => [
    ...bindings.flatMap(({ id, required }) => (required ? id : [])),
    ...computedOutputs.flatMap(({ tool }) => tool ?? []),
    // An agent that was imported has no bindings, and says what it needs only here.
    ...(tools.allow ?? []),
  ]);
  return [...new Set(ids.filter(isFormulaId))].sort();
}

export function isFormulaId(id: string): boolean {
  return parseMcpTool(id)?.server === FORMULA_SERVER;
}
