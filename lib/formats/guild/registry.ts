import { dequal } from "dequal";
import type { Agent } from "@/lib/agent/agent";
import type { FormatIndex, IndexEntry } from "../format";
import { isRecord, type Json, type JsonRecord, textOf } from "../json";
import { lineBreakAt } from "../syntax/lines";
import { parseStrictYaml } from "../syntax/strict-yaml";
import { yamlEntry } from "../syntax/write-yaml";
import { SKILL_TYPE } from "./role-skill";

export const AGENT_TEMPLATE = "guild.agent_template.v1";
export const TIERS = ["cheap", "mid", "powerful"];

/** Guild regenerates only a registry with this line, and takes any other for a person's. */
const GENERATED = "# generated_by: guild.roster_resolve.v1";

export const guildRegistry = registryOf("agents", "*.md", ({ agent, path }) => [
  agentRow(agent, path),
]);

export const guildSkillRegistry = registryOf("skills", "*/SKILL.md", ({ agent, skill }) => {
  if (!skill) return [];
  const { name, path: file } = skill;
  const { description } = agent;
  return [{ id: name, file, name, description, type: SKILL_TYPE, used_by: [agent.name] }];
});

function registryOf(
  list: "agents" | "skills",
  pattern: string,
  rowsOf: (entry: IndexEntry) => JsonRecord[],
): FormatIndex {
  const ownHeader = [
    `# schema_version: guild.${list}_registry.v1`,
    GENERATED,
    `# An index of .guild/${list}/${pattern}. Edit those files, not this one.`,
  ];
  const rewritten = (text: string, rows: Json[]): string => {
    const header = text.includes(GENERATED) ? (text.match(/^#.*/gm) ?? ownHeader) : ownHeader;
    return [...header, ...yamlEntry(list, rows), ""].join(lineBreakAt(text));
  };
  return {
    paths: [`.guild/${list}/registry.yaml`],
    update(existing, entries) {
      const text = existing ?? "";
      const listed = listedIn(text, list);
      if (!listed) return null;
      const all = [...listed, ...entries.flatMap(rowsOf)];
      return rewritten(text, [...new Map(all.map((row) => [fileOf(row), row])).values()]);
    },
    remove(existing, paths, original) {
      const listed = listedIn(existing, list);
      if (!listed) return existing;
      const gone = new Set<Json>(paths);
      const before = listedIn(original ?? "", list);
      const rows = listed.flatMap((row) => {
        if (!gone.has(fileOf(row))) return [row];
        return before?.filter((old) => fileOf(old) === fileOf(row)) ?? [];
      });
      if (dequal(rows, before)) return original;
      return dequal(rows, listed) ? existing : rewritten(existing, rows);
    },
  };
}

function fileOf(row: Json): Json {
  return isRecord(row) ? (row.file ?? row) : row;
}

export function tierOf({ hosts, model }: Agent): string {
  const given = TIERS.find((tier) => tier === hosts.guild?.default_tier);
  if (given) return given;
  if (model?.includes("haiku")) return "cheap";
  return model?.includes("opus") ? "powerful" : "mid";
}

/** Null for a registry that a person wrote. */
function listedIn(text: string, list: string): Json[] | null {
  const parsed = parseStrictYaml(text, { nodes: new Map(), expanded: 0 });
  if (!parsed.ok) return null;
  if (parsed.value === null) return [];
  if (!isRecord(parsed.value)) return null;
  const { [list]: given, ...others } = parsed.value;
  const rows = given ?? [];
  if (!Array.isArray(rows) || Object.keys(others).length > 0) return null;
  const isGenerated = text.split(/\r\n|\r|\n/).some((line) => line.trimEnd() === GENERATED);
  return isGenerated || rows.length === 0 ? rows : null;
}

function agentRow(agent: Agent, file: string): JsonRecord {
  return {
    id: agent.name,
    file,
    ...(agent.model !== null && { model: agent.model }),
    default_tier: tierOf(agent),
    ...(agent.skills.length > 0 && { skills: agent.skills }),
    derived_from_template: textOf(agent.hosts.guild?.derived_from_template) ?? AGENT_TEMPLATE,
  };
}
