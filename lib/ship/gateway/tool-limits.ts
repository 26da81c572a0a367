import { z } from "zod";
import type { ToolPolicy } from "@/lib/agent/tool-policy";
import type { Loss } from "@/lib/formats/format";
import { approximated } from "@/lib/formats/team/team-losses";
import { atomsOf, isTouchedByDenial } from "@/lib/formats/translate/access";
import { parseMcpTool, parseTool } from "@/lib/formats/translate/tool-list";
import { toolLosses } from "@/lib/formats/translate/tool-losses";
import type { Parts } from "./parts";

/** A tool policy in OpenClaw's names. */
export const limitsSchema = z.object({
  allow: z.array(z.string()).nullable(),
  deny: z.array(z.string()),
});
export type Limits = z.infer<typeof limitsSchema>;

export const DELEGATION_TOOLS = ["sessions_spawn", "sessions_yield", "subagents"];

/** `apply_patch` both creates and changes files, so to deny either is to deny it too. */
const TOOLS = new Map<string, { grant: string[]; alsoDeny?: string[] }>([
  ["Read", { grant: ["read"] }],
  ["Glob", { grant: ["ls"] }],
  ["Write", { grant: ["write"], alsoDeny: ["apply_patch"] }],
  ["Edit", { grant: ["edit"], alsoDeny: ["apply_patch"] }],
  ["Bash", { grant: ["exec", "process"] }],
  ["WebFetch", { grant: ["web_fetch"] }],
  ["WebSearch", { grant: ["web_search"] }],
  ["AskUserQuestion", { grant: ["ask_user"] }],
  ["Agent", { grant: DELEGATION_TOOLS }],
]);

/** A scoped grant becomes the whole tool, and a scoped denial withholds the whole tool. */
export function limitsFor(policy: ToolPolicy): { limits: Limits; losses: Loss[] } {
  const denied = unique(atomsOf(policy.deny).map(wholeTool)).filter(exists);
  const allowed =
    policy.allow &&
    unique(atomsOf(policy.allow).map((name) => (isDelegation(name) ? name : wholeTool(name))))
      .filter((name) => exists(wholeTool(name)))
      .filter((name) => parseMcpTool(name) || !isTouchedByDenial(policy, wholeTool(name)));
  const allow = allowed && unique(allowed.map(wholeTool).flatMap(spell));
  const deny = denied.flatMap((tool) => [...spell(tool), ...(TOOLS.get(tool)?.alsoDeny ?? [])]);

  const why = "OpenClaw grants a tool whole or not at all.";
  const losses = toolLosses(policy, { allow: allowed, deny: denied }, "OpenClaw", why);
  if (allowed?.some(parseMcpTool)) {
    const message = "MCP tools are allowed by name. Their servers must be set up on the gateway.";
    losses.push(approximated("tools", message));
  }
  return { limits: { allow, deny: unique(deny) }, losses };
}

/** The least that grants all that any of these does. */
export function unionOf(all: readonly Limits[]): Limits {
  const isOpen = all.some(({ allow }) => allow === null);
  const isNeeded = (denial: string) =>
    all.some(
      (limits) =>
        allows(limits, denial) ||
        limits.allow?.some((tool) => matches(denial, tool) && allows(limits, tool)),
    );
  return {
    allow: isOpen ? null : unique(all.flatMap(({ allow }) => allow ?? [])),
    deny: unique(all.flatMap(({ deny }) => deny)).filter((denial) => !isNeeded(denial)),
  };
}

/** What `after` grants that `before` does not. `*` is all the tools that neither names. */
export function toolsGained(before: Limits, after: Limits): string[] {
  if (after.allow === null && before.allow !== null) return ["*"];
  return unique([...(after.allow ?? []), ...before.deny]).filter(
    (tool) => allows(after, tool) && !allows(before, tool),
  );
}

export function allows({ allow, deny }: Limits, tool: string): boolean {
  const isIn = (patterns: readonly string[]) => patterns.some((pattern) => matches(pattern, tool));
  return (allow === null || isIn(allow)) && !isIn(deny);
}

/** To OpenClaw an empty `allow` is no limit at all, and it refuses `alsoAllow` beside a list. */
export function limitSettings({ allow, deny }: Limits): Parts {
  if (allow?.length === 0) return { "tools.deny": ["*"] };
  return {
    ...(allow && { "tools.allow": allow, "tools.alsoAllow": null }),
    ...(deny.length > 0 && { "tools.deny": deny }),
  };
}

/** A lower-case name is taken for one of OpenClaw's own, such as `browser`. */
function spell(tool: string): string[] {
  const mcp = parseMcpTool(tool);
  if (mcp) return [`${mcp.server.replaceAll(".", "-")}__${mcp.tool}`];
  return TOOLS.get(tool)?.grant ?? (/^[a-z][a-z\d_]*$/.test(tool) ? [tool] : []);
}

function matches(pattern: string, tool: string): boolean {
  if (pattern === "*__*") return tool.includes("__");
  return pattern.endsWith("*") ? tool.startsWith(pattern.slice(0, -1)) : pattern === tool;
}

function exists(tool: string): boolean {
  return spell(tool).length > 0;
}

function wholeTool(name: string): string {
  return parseTool(name).tool;
}

function isDelegation(name: string): boolean {
  return wholeTool(name) === "Agent";
}

function unique(names: readonly string[]): string[] {
  return [...new Set(names)];
}
