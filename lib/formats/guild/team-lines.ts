import type { IndexEntry } from "../format";
import { yamlEntry } from "../syntax/write-yaml";

export const NOT_LOADED =
  "No host loads a `.guild/` agent by itself. Name it in a team file, with these lines:";

export const STILL_PROPOSED =
  "An agent that is not live goes to `.guild/agents/proposed/`, where Guild does not use it. Publish it and export again to register it.";

export function teamLines(entries: readonly IndexEntry[]): string[] {
  const specialists = entries.map(({ agent, path }) => ({
    name: agent.name,
    definition: path,
    definition_source: "project",
  }));
  return yamlEntry("specialists", specialists);
}
