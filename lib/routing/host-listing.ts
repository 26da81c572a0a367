import { estimateTokens } from "@/lib/text/tokens";
import { parseDescription } from "./description";
import { keyOf } from "./passage";
import type { RosterAgent } from "./router";

/** A listing of this size, with a prompt and an answer, fits a context of 8,000 tokens. */
const MOST_TOKENS = 6_000;
export const MOST_LISTED = 40;
/** However long their descriptions, there has to be a choice. */
const FEWEST_LISTED = 3;
const EXAMPLE_BLOCK = /<example>[\s\S]*?(?:<\/example>|$)/gi;

/** As many agents as one listing holds, taken from the front. */
export function fitting(agents: readonly RosterAgent[]): RosterAgent[] {
  let tokens = 0;
  return agents.slice(0, MOST_LISTED).filter(({ name, description }, place) => {
    tokens += estimateTokens(`${name}: ${description}`);
    return place < FEWEST_LISTED || tokens <= MOST_TOKENS;
  });
}

/**
 * The agents as Claude Code lists them to its model, which is shown no trigger case. They go by
 * name, so that the order of a shortlist gives no hint.
 */
export function hostListing(agents: readonly RosterAgent[], prompt: string): string {
  const entries = agents
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, description }) => `- ${name}: ${withoutExample(description, prompt)}`);
  return ["Available agent types:", ...entries].join("\n");
}

function withoutExample(description: string, prompt: string): string {
  const isPrompt = (example: string) => keyOf(example) === keyOf(prompt);
  return description
    .replace(EXAMPLE_BLOCK, (block) =>
      parseDescription(block).examples.some(isPrompt) ? "" : block,
    )
    .trim()
    .replace(/\r?\n/g, "\n  ");
}
