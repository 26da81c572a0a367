import type { Agent, AgentField } from "@/lib/agent/agent";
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
        message: `${FORMAT_LABELS[id]} has no place for ${words}.`,
        widens: false,
      },
    ];
  });
}
