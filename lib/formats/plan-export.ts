import type { ExportItem, ExportSource } from "./export-item";
import type { AnyFormatId } from "./format-id";
import { planAgentExport } from "./plan-agent-export";
import { planTeamExport, type TeamExportOptions } from "./team/plan-team-export";

/** Converts each source, and gives every one paths of its own inside the project. Agents come first. */
export function planExport(
  sources: readonly ExportSource[],
  to: AnyFormatId,
  options: TeamExportOptions,
): { items: ExportItem[] } {
  const agents = planAgentExport(
    sources.flatMap(({ content, ...rest }) =>
      content.kind === "agent" ? { ...rest, content } : [],
    ),
    to,
    options,
  );
  const teams = planTeamExport(
    sources.flatMap(({ content, ...rest }) =>
      content.kind === "team" ? { ...rest, content } : [],
    ),
    to,
    options,
    agents,
  );
  return { items: [...agents, ...teams] };
}
