import { contentOf, readContent } from "./agent-content";
import type { Loss } from "./format";
import { FORMAT_LABELS, type FormatId } from "./format-id";
import { FORMATS } from "./formats";
import { foldersUnder } from "./paths";
import type { SourceFile } from "./source-file";

export interface NamedAgent {
  label: string;
  /** What the host calls it, or "" where that cannot hide another agent. */
  id: string;
}

/** Copilot tells agents apart by their files, and no host loads a `muster` file. */
export function isKnownByName(format: FormatId): boolean {
  return format !== "copilot" && format !== "muster";
}

/** What the host calls the agent in this file. Without a `name`, OpenCode counts sub-folders in. */
export function idOf(file: SourceFile, format: FormatId): string {
  const { agent, entries } = readContent(contentOf(file, format));
  const hasKey = entries.some(({ field, value }) => field === "name" && Boolean(value));
  if (hasKey || format !== "opencode") return agent.name;
  return [...(foldersUnder(file.path, FORMATS[format].folder) ?? []), agent.name].join("/");
}

/** For each agent, the loss that it may be hidden by a namesake. The host does not say which wins. */
export function sharedNameLosses(agents: readonly NamedAgent[], to: FormatId): Loss[][] {
  const byId = new Map<string, NamedAgent[]>();
  for (const agent of agents.filter(({ id }) => id !== "")) {
    const group = byId.get(agent.id) ?? [];
    group.push(agent);
    byId.set(agent.id, group);
  }
  return agents.map((agent): Loss[] => {
    const group = byId.get(agent.id) ?? [];
    const other = group.find((namesake) => namesake !== agent);
    if (!other) return [];
    const who = group.length > 2 ? `and ${group.length - 2} more are` : "is";
    const message = `\`${other.label}\` ${who} also called \`${agent.id}\`. As ${FORMAT_LABELS[to]}, only one of a name is used, so give each its own.`;
    return [{ field: "name", fate: "approximated", message, widens: false }];
  });
}
