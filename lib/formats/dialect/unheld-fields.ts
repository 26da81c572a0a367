import type { Agent, AgentField } from "@/lib/agent/agent";
import { FORMULA_SERVER } from "@/lib/catalog/capability";
import type { Loss } from "../format";
import { FORMAT_LABELS } from "../format-id";
import { setFields } from "../set-fields";
import type { Dialect } from "./dialect";

const IN_WORDS: Partial<Record<AgentField, string>> = {
  model: "a model",
  color: "a colour",
  division: "a division",
  tags: "tags",
  skills: "preloaded skills",
  soul: "a soul",
  dependencies: "dependencies",
  triggerCases: "trigger cases",
  bindings: "what it needs from the catalog",
  computedOutputs: "computed outputs",
  behaviourCases: "behaviour cases",
};

export function unheldFieldLosses(agent: Agent, { id, fields, index }: Dialect): Loss[] {
  const held: readonly AgentField[] = [...fields, ...(index?.holds ?? [])];
  return setFields(agent).flatMap((field): Loss[] => {
    const words = IN_WORDS[field];
    if (!words || held.includes(field)) return [];
    return [
      {
        field,
        fate: "lost",
        message: `${FORMAT_LABELS[id]} has no place for ${words}.${field === "bindings" ? unserved(agent) : ""}`,
        widens: false,
      },
    ];
  });
}

/** An agent that passed here with a formula would otherwise find it missing only on the host. */
function unserved({ bindings }: Agent): string {
  const formulas = bindings
    .filter(({ id, required }) => required && id.startsWith(`mcp__${FORMULA_SERVER}__`))
    .map(({ id }) => `\`${id}\``);
  if (formulas.length === 0) return "";
  return ` Formula tools run only in Muster's tests, so the host will lack ${formulas.join(", ")}. Give it an MCP server named \`${FORMULA_SERVER}\` that does the same.`;
}
