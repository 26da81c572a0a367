import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import type { Loss } from "../format";
import { gainedTools, grants, isSamePolicy, isTouchedByDenial } from "./access";
import { parseMcpTool, parseTool } from "./tool-list";

const MAX_NAMED = 6;

/**
 * Losses come from comparing the policy with what the written file grants, so no format can widen
 * access without saying so. `why` is the host's limitation, as a sentence.
 */
export function toolLosses(
  before: ToolPolicy,
  after: ToolPolicy,
  host: string,
  why: string,
): Loss[] {
  if (isSamePolicy(before, after)) return [];
  const losses: Loss[] = [];
  const report = (fate: Loss["fate"], message: string, widens = false) =>
    losses.push({ field: "tools", fate, message, widens });

  const gained = gainedTools(before, after).filter((name) => existsAfter(after, name));
  const unlisted = before.allow !== null && after.allow === null;
  const harmless = (name: string) => isNoNewPower(before, name);
  if (unlisted || gained.length > 0) {
    const names = listed([...gained, ...(unlisted ? ["the host's other tools"] : [])], unlisted);
    const fate = unlisted ? "lost" : "approximated";
    report(fate, `${why} The agent gains ${names}.`, unlisted || !gained.every(harmless));
  }

  const dropped = gainedTools(after, before);
  if (before.allow === null && after.allow !== null) {
    report(
      "approximated",
      `${host} has no denials, so the tools that are left are listed. It inherits no others, such as MCP tools.`,
    );
  } else if (dropped.length > 0) {
    report("approximated", `On ${host} the agent goes without ${listed(dropped)}.`);
  }

  if (losses.length === 0) report("approximated", `${host} puts the same access in other words.`);
  return losses;
}

/** Whoever may read a file can search it, and whoever may overwrite one can change a part of it. */
function isNoNewPower(before: ToolPolicy, tool: string): boolean {
  if (tool === "Edit") return grants(before, "Write") && !isTouchedByDenial(before, "Edit");
  return (tool === "Grep" || tool === "Glob") && grants(before, "Read");
}

/** To lose the denial of a tool that only Claude Code has is to gain nothing. */
function existsAfter({ allow }: ToolPolicy, name: string): boolean {
  const { tool } = parseTool(name);
  const isCommon = tool !== "NotebookEdit" && COMMON_TOOLS.some((common) => common.name === tool);
  return allow !== null || isCommon || parseMcpTool(name) !== null;
}

function listed(names: readonly string[], inFull = false): string {
  const rest = names.length - MAX_NAMED;
  const shown = inFull || rest < 2 ? names : [...names.slice(0, MAX_NAMED), `${rest} more`];
  return shown.length > 1 ? `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}` : shown.join("");
}
