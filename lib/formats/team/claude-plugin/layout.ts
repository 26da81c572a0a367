import type { Agent } from "@/lib/agent/agent";
import { claude } from "../../claude";
import type { SourceFiles } from "../../content";
import { type JsonRecord, textOf } from "../../json";
import { stemOf } from "../../paths";
import type { SourceFile } from "../../source-file";
import { markdown } from "../../syntax/markdown";
import { bundlesAt } from "../bundle-files";
import { delegatesOf } from "../delegation";
import { readJsonFile } from "../json-file";
import type { Bundle } from "../team-format";

export const MANIFEST = ".claude-plugin/plugin.json";
export const SETTINGS = "settings.json";
export const README = "README.md";

export interface PluginAgent {
  id: string;
  file: SourceFile;
  agent: Agent;
}

/** A plugin's files, each in its part. */
export interface Plugin {
  manifest: JsonRecord;
  /** What its agents' names start with. */
  name: string;
  /** The coordinator first, then those it names in that order, then the rest. */
  agents: PluginAgent[];
  coordinator: PluginAgent | undefined;
  settings: SourceFile | undefined;
  readme: SourceFile | undefined;
}

export function qualified(plugin: string, id: string): string {
  return `${plugin}:${id}`;
}

export function openPlugin(files: SourceFiles): Plugin {
  const manifest = readJsonFile(files[0]).value;
  const name = textOf(manifest.name) ?? "";
  const settings = files.find(({ path }) => path === SETTINGS);
  const readme = files.find(({ path }) => path.toLowerCase() === README.toLowerCase());
  const agents = files
    .filter((file) => isAgentFile(file, manifest))
    .map((file) => {
      const { agent } = claude.read([file]);
      return { id: agent.name || stemOf(file.path), file, agent };
    });

  const main = settings && textOf(readJsonFile(settings).value.agent);
  const isMain = ({ id }: PluginAgent) => main === id || main === qualified(name, id);
  const leaders = agents.filter((agent) => calledBy(agent, agents, name).length > 0);
  const coordinator = leaders.find(isMain) ?? leaders[0] ?? agents.find(isMain);
  const first = coordinator ? [coordinator, ...calledBy(coordinator, agents, name)] : [];
  return {
    manifest,
    name,
    agents: [...new Set([...first, ...agents])],
    coordinator,
    settings,
    readme,
  };
}

/** Most plugins are a shelf of agents that know nothing of each other, and no team. */
export function findPlugins(files: readonly SourceFile[], insist: boolean): Bundle[] {
  const found = files
    .filter(({ path }) => `/${path}`.endsWith(`/${MANIFEST}`))
    .map((definition) => ({ definition, root: definition.path.slice(0, -MANIFEST.length) }));
  return bundlesAt(files, found).filter((bundle) => {
    const { agents, coordinator, name } = openPlugin(bundle.files);
    if (insist) return agents.length > 0;
    return coordinator !== undefined && calledBy(coordinator, agents, name).length > 0;
  });
}

function calledBy(caller: PluginAgent, agents: PluginAgent[], plugin: string): PluginAgent[] {
  return delegatesOf(caller.agent.tools).flatMap(
    (name) =>
      agents.find((other) => other !== caller && qualified(plugin, other.id) === name) ?? [],
  );
}

/** Under `agents/`, or where the manifest says. */
function isAgentFile(file: SourceFile, manifest: JsonRecord): boolean {
  const places = ["agents", manifest.agents]
    .flat()
    .flatMap((place) => textOf(place)?.replace(/^\.\/|\/$/g, "") ?? []);
  const isPlaced = places.some((place) => `${file.path}/`.startsWith(`${place}/`));
  return isPlaced && file.path.endsWith(".md") && markdown.parse(file).hasHeader;
}
