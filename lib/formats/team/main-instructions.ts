import type { Agent } from "@/lib/agent/agent";
import type { Loss, Written } from "../format";
import { FORMAT_IDS, FORMAT_LABELS, type FormatId } from "../format-id";
import { INHERIT_ALL } from "../translate/access";
import { limitSetBy } from "../translate/host-keys";
import { toolLosses } from "../translate/tool-losses";
import { newFile } from "./bundle-files";
import { approximated } from "./team-losses";

/**
 * The hosts on which no agent can be chosen as the main one, and a subagent cannot be relied on to
 * delegate, each with the file that its main session reads.
 */
export const MAIN_INSTRUCTIONS: Partial<Record<FormatId, string>> = {
  gemini: "GEMINI.md",
  codex: "AGENTS.md",
  cursor: "AGENTS.md",
};

/** The coordinator as the main session's instructions, which hold a prompt and nothing else. */
export function writeMainInstructions(agent: Agent, to: FormatId, path: string): Written {
  const label = FORMAT_LABELS[to];
  const lost = (field: string, limit: string | null = null): Loss => ({
    field,
    fate: "lost",
    message: `\`${path}\` has no place for \`${field}\`.${limit ? ` ${limit}` : ""}`,
    widens: limit !== null,
  });
  const unheld = {
    description: agent.description !== "",
    model: agent.model !== null && agent.model !== "inherit",
    color: agent.color !== null,
    skills: agent.skills.length > 0,
    bindings: agent.bindings.length > 0,
    computedOutputs: agent.computedOutputs.length > 0,
  };
  const hostKeys = FORMAT_IDS.flatMap((host) =>
    Object.entries(agent.hosts[host] ?? {}).map(([key, value]) =>
      lost(key, limitSetBy(agent, host, key, value)),
    ),
  );
  const moved = `On ${label} only the main session can be relied on to delegate, so the coordinator is \`${path}\`, which every session in the project reads.`;
  const why = `As \`${path}\`, the coordinator has every tool of the main session.`;
  return {
    files: [newFile(path, `${agent.prompt}\n`)],
    losses: [
      approximated("coordinator", moved),
      ...toolLosses(agent.tools, INHERIT_ALL, label, why),
      ...Object.entries(unheld).flatMap(([field, isSet]) => (isSet ? [lost(field)] : [])),
      ...hostKeys,
    ],
  };
}
