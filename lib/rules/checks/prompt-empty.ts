import type { Rule } from "@/lib/rules/rule";

export const promptEmpty: Rule = {
  id: "prompt-empty",
  severity: "warning",
  title: "The agent has a prompt",
  why: "The description only decides when the agent is called. Without a prompt it starts with no instructions. It is an error under `codex`, which ignores such an agent.",
  fixable: false,
  judges: "agent",
  yieldsTo: ["body-length"],
  check({ agent, profiles }) {
    if (agent.prompt.trim() !== "") return [];
    const isCodex = profiles.includes("codex");
    return [
      {
        field: "prompt",
        severity: isCodex ? "error" : "warning",
        message: isCodex
          ? "The prompt is empty, and Codex ignores an agent without developer_instructions."
          : "The prompt is empty, so the agent starts with no instructions.",
        remedy: "Write what it does, how it works and what it hands back.",
      },
    ];
  },
};
