import type { AgentContent } from "@/lib/formats/content";

const AGENT_FOLDERS = new Set(["agents", "agent", "skills"]);

/**
 * Equal for the files that share one set of names. Each host, each project and each plugin has
 * names of its own; loose files of one format count as one collection.
 */
export function namesKey(content: AgentContent): string {
  return keyOf(
    content,
    (folders, at) => isHostFolder(folders, at) || folders[at - 1] === "plugins",
  );
}

/** Equal for the files that one request pays for. Plugins that are installed together add up. */
export function costKey(content: AgentContent): string {
  return keyOf(content, isHostFolder);
}

function isHostFolder(folders: readonly string[], at: number): boolean {
  return /^\.\w/.test(folders[at] ?? "");
}

function keyOf({ format, files }: AgentContent, owns: typeof isHostFolder): string {
  const folders = files[0].path.split(/[\\/]/).slice(0, -1);
  const owner = folders.findLastIndex(
    (_, at) => AGENT_FOLDERS.has(folders[at + 1] ?? "") && owns(folders, at),
  );
  const host = format === "legion" ? "claude" : format;
  return [host, ...folders.slice(0, owner + 1)].join("/");
}
