import type { Rule } from "@/lib/rules/rule";
import { count } from "@/lib/rules/wording";

const MAX_LENGTH = 30_000;

export const copilotPromptLength: Rule = {
  id: "copilot-prompt-length",
  severity: "error",
  title: "The prompt has at most 30,000 characters",
  why: "GitHub documents this limit for the prompt of a Copilot agent.",
  fixable: false,
  judges: "agent",
  check({ agent: { prompt } }) {
    const length = prompt.length > MAX_LENGTH ? [...prompt].length : prompt.length;
    if (length <= MAX_LENGTH) return [];
    return [
      {
        field: "prompt",
        message: `The prompt has ${count(length)} characters, and Copilot allows ${count(MAX_LENGTH)}.`,
        remedy: "Move reference material into files that the agent reads when it needs them.",
      },
    ];
  },
};
