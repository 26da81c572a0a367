import { encodeFile } from "@/lib/formats/encoding";
import { isRecord, textOf } from "@/lib/formats/json";
import { qualified } from "@/lib/formats/team/claude-plugin/layout";
import { readJsonFile } from "@/lib/formats/team/json-file";
import { approximated } from "@/lib/formats/team/team-losses";
import { crc32 } from "@/lib/formats/zip-directory";
import { code } from "@/lib/rules/wording";
import { PORTABLE_LAUNCH } from "../formula-config/launch";
import { withPluginServer } from "../formula-config/plugin-server";
import type { SkillStep } from "../plan";
import { jsonFile } from "./front-files";
import type { DesignLoss, MarketplaceFile, Plugin, Settings } from "./marketplace";
import { pluginFolder } from "./paths";
import { type PluginParts, pluginParts } from "./plugin-parts";
import { type Directory, qualifyCalls } from "./qualify-calls";
import type { Shelf } from "./shelves";

export interface BundledSkill {
  step: SkillStep;
  /** What the designs call it. */
  ids: string[];
  /** Under the skill's folder. None if it could not be had. */
  files: MarketplaceFile[];
}

export type StockedShelf = Shelf & { skills: BundledSkill[] };

/** The same shelves give the same bytes, on any machine and any day. */
export function buildPlugins(shelves: readonly StockedShelf[], settings: Settings): Plugin[] {
  const all = shelves.map((shelf) => {
    const bundled = shelf.skills.flatMap(({ ids, files }) => (files.length > 0 ? ids : []));
    return { shelf, parts: pluginParts(shelf, new Set(bundled)) };
  });
  const directory = new Map(
    all.flatMap(({ shelf, parts }) =>
      [...parts.agents].map(([name, { id }]) => [name, qualified(shelf.name, id)] as const),
    ),
  );
  return all.map(({ shelf, parts }) => buildPlugin(shelf, parts, directory, settings));
}

function buildPlugin(
  shelf: StockedShelf,
  parts: PluginParts,
  directory: Directory,
  { owner }: Settings,
): Plugin {
  const called = qualifyCalls(parts.files, directory);
  // It is for other machines, so it names no path of this one.
  const [manifest, ...texts] = parts.needsFormulas
    ? withPluginServer(called.files, PORTABLE_LAUNCH)
    : called.files;
  const contents: MarketplaceFile[] = [
    ...texts.map((file) => ({
      path: file.path,
      bytes: encodeFile({ ...file, encoding: "utf-8" }),
    })),
    ...shelf.skills.flatMap(({ step, files }) =>
      files.map((file) => ({ ...file, path: `skills/${step.name}/${file.path}` })),
    ),
  ].sort((a, b) => (a.path < b.path ? -1 : 1));

  const own = readJsonFile(manifest).value;
  const fields = { ...own, author: isRecord(own.author) ? own.author : { name: owner } };
  const designs = shelf.designs.map(({ slug, version }) => ({ slug, version }));
  const version = versionOf(designs, [jsonFile(manifest.path, fields), ...contents]);
  const files = [jsonFile(manifest.path, { ...fields, version }), ...contents];

  const first = designs[0]?.slug ?? "";
  const calls = called.elsewhere.map(({ caller, callee }) => {
    const message = `${code(caller)} calls ${code(callee)}, so that plugin must be installed too.`;
    return { ...approximated("tools", message), slug: parts.agents.get(caller)?.slug ?? first };
  });
  return {
    name: shelf.name,
    version,
    description: textOf(own.description) ?? "",
    designs,
    skills: shelf.skills.map(({ step }) => step),
    losses: [...renaming(shelf, first), ...parts.losses, ...calls],
    needsFormulas: parts.needsFormulas,
    files: files.map((file) => ({ ...file, path: pluginFolder(shelf.name) + file.path })),
  };
}

/**
 * Claude Code updates a plugin when its version differs. The sum of the live versions is for people
 * to read; the checksum also catches a changed skill, or one agent swapped for another.
 */
function versionOf(designs: Plugin["designs"], files: readonly MarketplaceFile[]): string {
  const sum = designs.reduce((total, { version }) => total + version, 0);
  const listing = files.map(({ path, bytes, mode }) => [path, crc32(bytes), mode]);
  return `1.${sum}.${crc32(new TextEncoder().encode(JSON.stringify(listing))) % 1e8}`;
}

function renaming({ name, wanted }: Shelf, slug: string): DesignLoss[] {
  const message = `The name ${code(wanted)} is taken, or not one that Claude Code allows, so the plugin is ${code(name)}.`;
  return name === wanted ? [] : [{ ...approximated("name", message), slug }];
}
