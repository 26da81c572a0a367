import { planAgentExport } from "@/lib/formats/plan-agent-export";
import { filesBeside, filesBesideTeam } from "@/lib/server/disk/files-beside";
import { type DeliveryOptions, deliver } from "./deliver";
import type { Report } from "./output/report";
import { readSources, type SourceOptions } from "./read-sources";

export async function convert(
  paths: readonly string[],
  options: DeliveryOptions & SourceOptions,
): Promise<Report> {
  const { found, teams, errors, skipped } = await readSources(paths, options);
  const { to, dialect, allowWider = false } = options;
  const agents = found.map((source) => ({ ...source, beside: filesBeside(source.content) }));
  const items = planAgentExport(agents, to, { allowWider });
  if (teams.length > 0) {
    const { planTeamExport } = await import("@/lib/formats/team/plan-team-export");
    const sources = teams.map((it) => ({ ...it, beside: filesBesideTeam(it.root, it.content) }));
    items.push(...planTeamExport(sources, to, { allowWider, dialect }, items));
  }
  return deliver({ items, errors, skipped }, options);
}
