import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { readContent } from "@/lib/formats/agent-content";
import { plural } from "@/lib/text/plural";
import { errorLines, summaryLine } from "./output/file-lines";
import { type Line, paragraphs, toned } from "./output/line";
import { type Report, statusOf } from "./output/report";
import { clip, table } from "./output/table";
import { readSources, type Source, type SourceOptions } from "./read-sources";

const HEADINGS = ["NAME", "FORMAT", "MODEL", "TOOLS", "PATH"];

export async function inspect(paths: readonly string[], options: SourceOptions): Promise<Report> {
  const { found, errors, skipped } = await readSources(paths, options);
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
  const summary = [plural(found.length, "agent"), errors.length > 0 && `${errors.length} refused`];
  return {
    status: statusOf({ usable: found.length, problems: errors.length }),
    json: { agents, teams: [], errors, skipped },
    lines: () => paragraphs(agentLines(found), errorLines(errors), [summaryLine(summary, skipped)]),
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

function describeTools({ allow, deny }: ToolPolicy): string {
  const granted = allow === null ? "all" : allow.join(", ") || "none";
  return deny.length > 0 ? `${granted} but ${deny.join(", ")}` : granted;
}
