import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { grants, isTouchedByDenial } from "../../translate/access";

/** Muster's name, the method that agents.yaml names, and the class in `crewai_tools`. */
export const CREW_TOOLS = [
  { tool: "Read", method: "read_file", className: "FileReadTool" },
  { tool: "Glob", method: "list_files", className: "DirectoryReadTool" },
  { tool: "Write", method: "write_file", className: "FileWriterTool" },
  { tool: "WebFetch", method: "fetch_page", className: "ScrapeWebsiteTool" },
  { tool: "WebSearch", method: "search_web", className: "SerperDevTool" },
] as const;

/** CrewAI has no scopes, so a tool that is granted only in part is withheld. */
export function methodsFor(policy: ToolPolicy): string[] {
  return CREW_TOOLS.filter(({ tool }) => grantsAll(policy, tool)).map(({ method }) => method);
}

/** Only where it is asked for by name, since it lets a member step round the team's routing. */
export function mayDelegate(policy: ToolPolicy): boolean {
  return policy.allow !== null && grantsAll(policy, "Agent");
}

/** Muster's name for a method or a class. Any other tool keeps its own. */
export function toolNamed(name: string): string {
  return CREW_TOOLS.find((row) => row.method === name || row.className === name)?.tool ?? name;
}

function grantsAll(policy: ToolPolicy, tool: string): boolean {
  return grants(policy, tool) && !isTouchedByDenial(policy, tool);
}
