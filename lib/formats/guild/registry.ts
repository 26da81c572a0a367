import type { Agent } from "@/lib/agent/agent";
import type { FormatIndex } from "../format";
import { isRecord, type Json, type JsonRecord, textOf } from "../json";
import { lineBreakAt } from "../syntax/lines";
import { parseStrictYaml } from "../syntax/strict-yaml";
import { yamlEntry } from "../syntax/write-yaml";

export const AGENT_TEMPLATE = "guild.agent_template.v1";
export const TIERS = ["cheap", "mid", "powerful"];

/** Guild regenerates only a registry with this line, and takes any other for a person's. */
const GENERATED = "# generated_by: guild.roster_resolve.v1";
const HEADER = [
  "# schema_version: guild.agents_registry.v1",
  GENERATED,
  "# An index of .guild/agents/*.md. Edit those files, not this one.",
];

export const guildRegistry: FormatIndex = {
  paths: [".guild/agents/registry.yaml"],
  update(existing, entries) {
    const text = existing ?? "";
    const listed = listedAgents(text);
    if (!listed) return null;
    const rows = new Map(listed.map((row) => [isRecord(row) ? row.file : row, row]));
    for (const { agent, path } of entries) rows.set(path, registryRow(agent, path));
    const header = text.includes(GENERATED) ? (text.match(/^#.*/gm) ?? HEADER) : HEADER;
    return [...header, ...yamlEntry("agents", [...rows.values()]), ""].join(lineBreakAt(text));
  },
};

export function tierOf({ hosts, model }: Agent): string {
  const given = TIERS.find((tier) => tier === hosts.guild?.default_tier);
  if (given) return given;
  if (model?.includes("haiku")) return "cheap";
  return model?.includes("opus") ? "powerful" : "mid";
}

/** Null for a registry that a person wrote. */
function listedAgents(text: string): Json[] | null {
  const parsed = parseStrictYaml(text, { nodes: new Map(), expanded: 0 });
  if (!parsed.ok) return null;
  if (parsed.value === null) return [];
  if (!isRecord(parsed.value)) return null;
  const { agents = null, ...others } = parsed.value;
  const rows = agents ?? [];
  if (!Array.isArray(rows) || Object.keys(others).length > 0) return null;
  const isGenerated = text.split(/\r\n|\r|\n/).some((line) => line.trimEnd() === GENERATED);
  return isGenerated || rows.length === 0 ? rows : null;
}

function registryRow(agent: Agent, file: string): JsonRecord {
  return {
    id: agent.name,
    file,
    ...(agent.model !== null && { model: agent.model }),
    default_tier: tierOf(agent),
    ...(agent.skills.length > 0 && { skills: agent.skills }),
    derived_from_template: textOf(agent.hosts.guild?.derived_from_template) ?? AGENT_TEMPLATE,
  };
}
