import type { Agent } from "@/lib/agent/agent";
import type { RosterAgent } from "./router";

/** Only cases that a person confirmed count. */
export function rosterAgentOf({
  name,
  description,
  triggerCases,
}: Pick<Agent, "name" | "description" | "triggerCases">): RosterAgent {
  const promptsThat = (should: boolean): string[] => {
    const prompts = triggerCases
      .filter(({ confirmed, shouldTrigger }) => confirmed && shouldTrigger === should)
      .map(({ prompt }) => prompt.trim());
    return [...new Set(prompts)].filter(Boolean);
  };
  return { name, description, examples: promptsThat(true), counterExamples: promptsThat(false) };
}
