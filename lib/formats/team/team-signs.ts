import type { DiscoverOptions } from "../discover-agents";
import { decodeFile } from "../encoding";
import { isTeamFormat } from "../format-id";
import { stemOf } from "../paths";
import type { RawFile } from "../source-file";

/**
 * A file that may be a team's definition. Signs are cheap and err towards yes: they settle which
 * files are read, and whether the formats, which have the last word, are loaded at all.
 */
export interface TeamSign {
  path: string;
  /** The files where the rest of its bundle may be, and the folders, which end with a slash. */
  reach: string[];
}

const PACKAGE = /(?<=^|\/)team\.md$/i;
export const PLUGIN = /(?<=^|\/)\.claude-plugin\/plugin\.json$/;
const CREW = /(?<=^|\/)(?:config\/)?agents\.ya?ml$/;
const YAML = /\.ya?ml$/i;
const AGENT_FILE = /\.(?:md|markdown|toml)$/i;
const CONFIG_NAME = /(?:^|\/)team[-_]config\.ya?ml$/i;
const CONFIG_TEXT =
  /(?:^[ \t]*|[{,]\s*)["']?(?:agents|members|team)["']?\s*:|^kind:\s*["']?team\b/m;
const CONFIG_FILES = ["agents/", "workflow.md", "test-scenarios.yaml"];
const OWN_SCENARIOS = [".test-scenarios.yaml", ".muster-test-scenarios.yaml"];
const CREW_FILES = ["crew.py", "main.py", "requirements.txt", "README.md"];
const PROMPT_FILE = /system_prompt["']?\s*:\s*["']?(?:\.\/)?([^\n"'#,}]{1,500}\.\w+)/g;
/** A bundle holds text. Above all, it holds no `.env` and no key file. */
const TEXT_FILE =
  /\.(?:md|markdown|txt|prompt|json|ya?ml|toml|csv|html?|css|svg|py|sh|[cm]?[jt]s)$|(?:^|\/)(?:LICEN[CS]E|NOTICE)$/i;

/** The definitions that `mightBeDefinition`, which is about agents, passes over. */
export function mightDefineTeam(path: string): boolean {
  return PACKAGE.test(path) || PLUGIN.test(path);
}

export function teamSignsIn(files: readonly RawFile[], options: DiscoverOptions): TeamSign[] {
  if (options.from && !isTeamFormat(options.from)) return [];
  return files.flatMap((file) => {
    if (!isSign(file, files, options)) return [];
    return { path: file.path, reach: reachOf(file.path, textOf(file)) };
  });
}

export function isInReach({ reach }: TeamSign, path: string): boolean {
  const isAt = (place: string) => (isFolder(place) ? path.startsWith(place) : path === place);
  return TEXT_FILE.test(path) && reach.some(isAt);
}

export function isFolder(place: string): boolean {
  return place === "" || place.endsWith("/");
}

/** By names alone, so a definition's whole folder is in doubt. */
export function mightBelongToTeam(paths: readonly string[]): (path: string) => boolean {
  const signs = paths
    .filter((path) => mightDefineTeam(path) || CREW.test(path) || CONFIG_NAME.test(path))
    .map((path) => ({
      path,
      reach: CREW.test(path) || PLUGIN.test(path) ? reachOf(path, "") : [folderOf(path)],
    }));
  return (path) => signs.some((sign) => isInReach(sign, path));
}

function isSign(
  file: RawFile,
  files: readonly RawFile[],
  { from, named }: DiscoverOptions,
): boolean {
  const { path } = file;
  if (PACKAGE.test(path) || CREW.test(path) || CONFIG_NAME.test(path)) return true;
  if (!PLUGIN.test(path)) {
    const mightBeConfig = YAML.test(path) || (named?.has(path) && !AGENT_FILE.test(path));
    return Boolean(mightBeConfig) && (from === "team-config" || CONFIG_TEXT.test(textOf(file)));
  }
  if (from === "claude-plugin" || named?.has(path)) return true;
  // Most plugins are a shelf of agents, none of which calls another.
  const root = path.replace(PLUGIN, "");
  return files.some((it) => it.path.startsWith(root) && /\b(?:Agent|Task)\(/.test(textOf(it)));
}

function reachOf(path: string, text: string): string[] {
  if (PLUGIN.test(path)) return [path.replace(PLUGIN, "")];
  const folder = folderOf(path);
  // Many a repository has a TEAM.md about its people, and that is no reason to read all of it.
  if (PACKAGE.test(path)) return [/^agents\s*:/m.test(text) ? folder : `${folder}agents/`];
  const prompts = Array.from(text.matchAll(PROMPT_FILE), ([, file = ""]) => file).filter(
    (file) => !/^\/|(?:^|\/)\.\.\/|\\/.test(file),
  );
  const scenarios = OWN_SCENARIOS.map((ending) => stemOf(path) + ending);
  const ofConfig = [...CONFIG_FILES, ...scenarios, ...prompts].map((name) => folder + name);
  if (!CREW.test(path)) return ofConfig;
  const home = path.replace(CREW, "");
  const tasks = [`${folder}tasks.yaml`, `${folder}tasks.yml`];
  return [...tasks, ...CREW_FILES.map((name) => home + name), ...ofConfig];
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

function textOf(file: RawFile): string {
  const decoded = decodeFile(file);
  return decoded.ok ? decoded.value.text : "";
}
