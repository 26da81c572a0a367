import { FORMULA_SERVER } from "@/lib/catalog/capability";
import { claude } from "@/lib/formats/claude";
import type { SourceFiles } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";
import { newFile, withText } from "@/lib/formats/team/bundle-files";
import { MANIFEST, openPlugin } from "@/lib/formats/team/claude-plugin/layout";
import { HOST_SETTINGS } from "./host-settings";
import { formulasOnly, type Launch } from "./launch";
import { isFormulaId } from "./needed-formulas";
import { serverEntry } from "./server-entry";

/** A Claude Code plugin, manifest first, with the formula server and its agents allowed to call it. */
export function withPluginServer(files: SourceFiles, studio: Launch): SourceFiles {
  const [manifest, ...rest] = files;
  const root = manifest.path.slice(0, -MANIFEST.length);
  const inside = (file: SourceFile): SourceFile => ({
    ...file,
    path: file.path.slice(root.length),
  });
  const { name, agents } = openPlugin([inside(manifest), ...rest.map(inside)]);
  const edited = new Map(rest.map((file) => [file.path, file]));

  for (const { file, agent } of agents) {
    const { allow, deny } = agent.tools;
    if (![...(allow ?? []), ...deny].some(isFormulaId)) continue;
    const tools = { allow: allow && underBothNames(allow, name), deny: underBothNames(deny, name) };
    const [changed] = claude.edit([file], { tools });
    edited.set(root + file.path, { ...changed, path: root + file.path });
  }

  const host = HOST_SETTINGS.claude;
  const path = root + host.project[0];
  const settings = edited.get(path) ?? newFile(path);
  const text = serverEntry(host, host.project, formulasOnly(studio)).update(settings.text);
  if (text !== null) edited.set(path, withText(settings, text));
  return [manifest, ...edited.values()];
}

/**
 * Claude Code puts the plugin's name into its tools' names. The plain name stays, because a project
 * that starts the same server takes the place of the plugin's.
 */
function underBothNames(tools: readonly string[], plugin: string): string[] {
  const server = `plugin_${plugin.replace(/[^\w-]/g, "_")}_${FORMULA_SERVER}`;
  const names = tools.flatMap((id) =>
    isFormulaId(id) ? [id, id.replace(FORMULA_SERVER, server)] : id,
  );
  return [...new Set(names)];
}
