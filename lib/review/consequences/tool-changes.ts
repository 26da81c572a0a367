import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import { gainedTools } from "@/lib/formats/translate/access";
import { toolOf } from "@/lib/rules/grants";
import { code, listOf } from "@/lib/rules/wording";
import { type Consequence, consequence, type Tone } from "./consequence";

const commonTool = (name: string) => COMMON_TOOLS.find((tool) => tool.name === toolOf(name));
const named = (tools: readonly string[]) => listOf(tools.map(code));

/** From what was granted, if anything was, to what is granted now. */
export function toolChanges(before: ToolPolicy | null, after: ToolPolicy): Consequence[] {
  if (!before) return [firstGrant(after)];
  const gained = gainedTools(before, after);
  const lost = gainedTools(after, before);
  const kept = (after.allow ?? []).filter(
    (tool) => tool !== toolOf(tool) && lost.includes(toolOf(tool)),
  );
  const loss = `Loses ${named(lost)}${kept.length > 0 ? `, but for ${named(kept)}` : ""}`;
  const gains = gained.length > 0 ? [grant("Gains", gained)] : [];
  const losses = lost.length > 0 ? [consequence("access", "neutral", loss, uses(lost))] : [];
  if (before.allow !== null && after.allow === null) {
    const detail = [
      `It was limited to ${named(before.allow) || "no tools"}.`,
      `It gains ${listOf([...mightiestFirst(gained).map(code), "every MCP tool"])}.`,
    ];
    return [consequence("access", "bad", `Now inherits ${everyTool(after)}`, detail), ...losses];
  }
  if (before.allow === null && after.allow !== null) {
    const text = `Now limited to ${named(after.allow) || "no tools"}`;
    const detail = [`It inherited ${everyTool(before)}.`];
    return [consequence("access", "good", text, detail), ...gains];
  }
  return [...gains, ...losses];
}

function firstGrant(policy: ToolPolicy): Consequence {
  if (policy.allow === null) {
    const detail = ["No list limits it, so it has what its host has, MCP tools included."];
    return consequence("access", "warn", `Inherits ${everyTool(policy)}`, detail);
  }
  const tools = gainedTools({ allow: [], deny: [] }, policy);
  return tools.length > 0
    ? grant("Gets", tools)
    : consequence("access", "neutral", "Gets no tools");
}

function grant(verb: string, tools: readonly string[]): Consequence {
  const ordered = mightiestFirst(tools);
  const tone: Tone = ordered.every(onlyReads) ? "neutral" : "warn";
  return consequence("access", tone, `${verb} ${named(ordered)}`, uses(ordered));
}

function onlyReads(tool: string): boolean {
  return commonTool(tool)?.access === "reads";
}

/** A long list is cut short, and must not lose Bash by it. */
function mightiestFirst(tools: readonly string[]): string[] {
  const rank = (tool: string) =>
    commonTool(tool)?.access === "runs" ? 0 : onlyReads(tool) ? 2 : 1;
  return tools.toSorted((a, b) => rank(a) - rank(b));
}

function uses(tools: readonly string[]): string[] {
  const deeds = new Set(tools.flatMap((tool) => commonTool(tool)?.does ?? []));
  return deeds.size > 0 ? [`${[...deeds].join(". ")}.`] : [];
}

function everyTool({ deny }: ToolPolicy): string {
  return deny.length > 0 ? `every tool but ${named(deny)}` : "every tool";
}
