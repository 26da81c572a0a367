import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { readContent } from "@/lib/formats/agent-content";
import { clip } from "@/lib/text/clip";
import { designCount, errorLines, summaryLine } from "./output/file-lines";
import { type Line, paragraphs, toned } from "./output/line";
import { type Report, statusOf } from "./output/report";
import { table } from "./output/table";
import { readSources, type Source, type SourceOptions, type TeamSource } from "./read-sources";

const HEADINGS = ["NAME", "FORMAT", "MODEL", "TOOLS", "PATH"];
const TEAM_HEADINGS = ["TEAM", "FORMAT", "PATTERN", "MEMBERS", "PATH"];

interface TeamEntry {
  path: string;
  format: string;
  name: string;
  description: string;
  pattern: string;
  coordinator: string | null;
  members: string[];
}

export async function inspect(paths: readonly string[], options: SourceOptions): Promise<Report> {
  const { found, teams: sources, errors, skipped } = await readSources(paths, options);
  const agents = found.map(({ label, content }) => {
    const { name, description, tools, model, prompt } = readContent(content).agent;
    return {
      path: label,
      format: content.format,
      name,
      description,
      tools: tools.allow,
      deniedTools: tools.deny,
      model,
      prompt,
    };
  });
  const teams = await describeTeams(sources);
  const counts = { agent: agents.length, team: teams.length };
  const summary = [designCount(counts), errors.length > 0 && `${errors.length} refused`];
  return {
    status: statusOf({ usable: agents.length + teams.length, problems: errors.length }),
    json: { agents, teams, errors, skipped },
    lines: () =>
      paragraphs(agentLines(found), teamLines(teams), errorLines(errors), [
        summaryLine(summary, skipped),
      ]),
  };
}

function agentLines(sources: readonly Source[]): Line[] {
  if (sources.length === 0) return [];
  const rows = sources.map(({ label, content }) => {
    const { name, model, tools } = readContent(content).agent;
    return [
      toned("cyan", clip(name, 40)),
      content.format,
      clip(model ?? "-", 24),
      clip(describeTools(tools), 40),
      toned("dim", label),
    ];
  });
  return table([HEADINGS.map((heading) => toned("dim", heading)), ...rows]);
}

async function describeTeams(sources: readonly TeamSource[]): Promise<TeamEntry[]> {
  if (sources.length === 0) return [];
  const { readTeam } = await import("@/lib/formats/team/team-content");
  return sources.map(({ label, content }) => {
    const { name, description, pattern, coordinator, members } = readTeam(content).team;
    const ids = members.map(({ id }) => id);
    const { format } = content;
    return { path: label, format, name, description, pattern, coordinator, members: ids };
  });
}

function teamLines(teams: readonly TeamEntry[]): Line[] {
  if (teams.length === 0) return [];
  const rows = teams.map(({ name, format, pattern, members, path }) => [
    toned("cyan", clip(name, 40)),
    format,
    pattern,
    clip(members.join(", "), 60),
    toned("dim", path),
  ]);
  return table([TEAM_HEADINGS.map((heading) => toned("dim", heading)), ...rows]);
}

function describeTools({ allow, deny }: ToolPolicy): string {
  const granted = allow === null ? "all" : allow.join(", ") || "none";
  return deny.length > 0 ? `${granted} but ${deny.join(", ")}` : granted;
}
