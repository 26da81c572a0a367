import { claude } from "@/lib/formats/claude";
import type { SourceFiles } from "@/lib/formats/content";
import { openPlugin, qualified } from "@/lib/formats/team/claude-plugin/layout";
import { delegatesOf } from "@/lib/formats/team/delegation";
import { parseTool } from "@/lib/formats/translate/tool-list";

/** By what a design calls an agent: the name that it has in the marketplace. */
export type Directory = ReadonlyMap<string, string>;

/**
 * `Agent(tides)` means a project's agent, so each call to one of the marketplace's gets its plugin's
 * name. `elsewhere` are the calls that leave the plugin.
 */
export function qualifyCalls(
  files: SourceFiles,
  directory: Directory,
): { files: SourceFiles; elsewhere: { caller: string; callee: string }[] } {
  const plugin = openPlugin(files);
  const fullName = (name: string): string =>
    plugin.agents.some(({ id }) => id === name)
      ? qualified(plugin.name, name)
      : (directory.get(name) ?? name);

  const edited = new Map(files.slice(1).map((file) => [file.path, file]));
  const elsewhere: { caller: string; callee: string }[] = [];
  for (const { id, file, agent } of plugin.agents) {
    const { allow, deny } = agent.tools;
    const calls = [...delegatesOf(agent.tools), ...delegatesOf({ allow: deny, deny: [] })];
    if (calls.every((name) => fullName(name) === name)) continue;
    const rename = (tool: string): string => renamed(tool, fullName);
    // A denial goes on covering the project's agent as well.
    const tools = {
      allow: allow?.map(rename) ?? null,
      deny: [...new Set([...deny, ...deny.map(rename)])],
    };
    edited.set(file.path, claude.edit([file], { tools })[0]);
    for (const callee of delegatesOf(agent.tools).map(fullName)) {
      const isOthers = callee.includes(":") && !callee.startsWith(qualified(plugin.name, ""));
      if (isOthers) elsewhere.push({ caller: id, callee });
    }
  }
  return { files: [files[0], ...edited.values()], elsewhere };
}

function renamed(entry: string, fullName: (name: string) => string): string {
  const { tool, scope } = parseTool(entry);
  if (tool !== "Agent" || scope === null) return entry;
  const names = scope.split(",").map((name) => fullName(name.trim()));
  return `Agent(${names.join(", ")})`;
}
