import { FORMAT_LABELS, type FormatId } from "@/lib/formats/format-id";
import type { Rule } from "@/lib/rules/rule";

const OPTIONAL_IN: readonly FormatId[] = ["opencode", "cursor", "muster"];

export const descriptionMissing: Rule = {
  id: "description-missing",
  severity: "error",
  title: "The agent has a description",
  why: "Most hosts skip an agent without one. It is a warning under `opencode`, `cursor` and `muster`, where the agent loads but is never chosen.",
  fixable: false,
  judges: "agent",
  yieldsTo: ["description", "misspelt-key"],
  check({ agent, profiles }) {
    if (agent.description.trim() !== "") return [];
    const strict = profiles.find((profile) => !OPTIONAL_IN.includes(profile));
    return [
      {
        field: "description",
        severity: strict ? "error" : "warning",
        message: strict
          ? `There is no description, and ${FORMAT_LABELS[strict]} does not load an agent without one.`
          : "There is no description, so the host has nothing to choose this agent by.",
        remedy: "Say what the agent does and when to use it.",
      },
    ];
  },
};
