import type { ToolPolicy } from "@/lib/agent/tool-policy";
import { COMMON_TOOLS } from "@/lib/agent/tools";
import { parseMcpTool, parseTool, splitNames } from "./tool-list";

export const INHERIT_ALL: ToolPolicy = { allow: null, deny: [] };
export const WRITING_TOOLS: readonly string[] = ["Write", "Edit", "NotebookEdit"];

/** Whether the policy grants all of this tool, or all of this scope of it. */
export function grants({ allow, deny }: ToolPolicy, name: string): boolean {
  const covered = (names: readonly string[]) => names.some((entry) => covers(entry, name));
  return (allow === null || covered(allow)) && !covered(deny);
}

/** Whether the policy grants any use of this tool. */
export function grantsSome(policy: ToolPolicy, tool: string): boolean {
  const scopes = atomsOf(policy.allow ?? []).filter((name) => parseTool(name).tool === tool);
  return [tool, ...scopes].some((name) => grants(policy, name));
}

/** Whether some denial falls on this tool, on a part of it or on a set that holds it. */
export function isTouchedByDenial({ deny }: ToolPolicy, tool: string): boolean {
  return atomsOf(deny).some((entry) => covers(entry, tool) || covers(tool, entry));
}

export function isSamePolicy(a: ToolPolicy, b: ToolPolicy): boolean {
  const spelt = (names: readonly string[] | null) => names && [...new Set(names)].sort().join("\n");
  return spelt(a.allow) === spelt(b.allow) && spelt(a.deny) === spelt(b.deny);
}

/** What `after` grants that `before` does not. */
export function gainedTools(before: ToolPolicy, after: ToolPolicy): string[] {
  const named = [before.allow, before.deny, after.allow, after.deny].flatMap(
    (names) => names ?? [],
  );
  const candidates = new Set([...COMMON_TOOLS.map(({ name }) => name), ...atomsOf(named)]);
  const gained = [...candidates].filter((name) => grants(after, name) && !grants(before, name));
  return gained.filter(
    (name, at) =>
      !gained.some((other, otherAt) => {
        return otherAt !== at && covers(other, name) && (otherAt < at || !covers(name, other));
      }),
  );
}

/** `Agent(a, b)` is two grants. */
export function atomsOf(names: readonly string[]): string[] {
  return names.flatMap((name) => {
    const { tool, scope } = parseTool(name);
    if (scope === null) return [tool];
    return tool === "Agent"
      ? splitNames(scope).map((agent) => `Agent(${agent})`)
      : [`${tool}(${scope})`];
  });
}

function covers(entry: string, name: string): boolean {
  const server = parseMcpTool(entry);
  const wanted = parseMcpTool(name);
  if (server && wanted) {
    // Hosts that join with one underscore cannot tell where a server's name ends.
    const flat = `${wanted.server}_${wanted.tool}`;
    if (server.server === "*") return true;
    return server.tool === "*"
      ? flat.startsWith(`${server.server}_`)
      : flat === `${server.server}_${server.tool}`;
  }
  const { tool } = parseTool(name);
  return atomsOf([entry]).some(
    (atom) => atom === tool || spacedWildcard(atom) === spacedWildcard(name),
  );
}

/** Claude Code reads `Bash(git:*)` and `Bash(git *)` alike. */
function spacedWildcard(name: string): string {
  return name.replace(/:\*\)$/, " *)");
}
