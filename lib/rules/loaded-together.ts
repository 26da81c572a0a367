import type { Content } from "@/lib/formats/content";

const AGENT_FOLDERS = new Set(["agents", "agent", "skills"]);

/**
 * Equal for the files that one host would load together. Each host, each project and each plugin
 * has names of its own; loose files of one format count as one collection.
 */
export function rosterKey({ format, files }: Content): string {
  const folders = files[0].path.split(/[\\/]/).slice(0, -1);
  const owner = folders.findLastIndex(
    (folder, index) =>
      AGENT_FOLDERS.has(folders[index + 1] ?? "") &&
      (/^\.\w/.test(folder) || folders[index - 1] === "plugins"),
  );
  const host = format === "legion" ? "claude" : format;
  return [host, ...folders.slice(0, owner + 1)].join("/");
}
