import { describeFailure } from "@/lib/result";
import { positionAt } from "@/lib/text/span";
import type { TeamContent } from "../content";
import type { DiscoverOptions } from "../discover-agents";
import { decodeFile } from "../encoding";
import type { TeamFormatId } from "../format-id";
import type { FileError, RawFile } from "../source-file";
import { readTeam, teamContentOf } from "./team-content";
import { TEAM_FORMATS } from "./team-formats";
import { isInReach, PLUGIN, teamSignsIn } from "./team-signs";

export interface FoundTeam {
  /** Of the definition. */
  path: string;
  /** What the paths of its files continue. It is empty, or ends with a slash. */
  root: string;
  content: TeamContent;
}

export interface TeamDiscovery {
  teams: FoundTeam[];
  /** The error names the file that is at fault, which need not be the definition. */
  broken: (FoundTeam & { error: FileError })[];
  /** The files that belong to no team. */
  rest: readonly RawFile[];
}

/** Formats that name their files come before those that take in a whole folder. */
const PRECEDENCE = ["muster", "crewai", "team-config", "openclaw", "claude-plugin"] as const;

export function discoverTeams(files: readonly RawFile[], options: DiscoverOptions): TeamDiscovery {
  const found = findTeams(files, options);
  const claimed = new Set(found.flatMap(pathsIn));
  const rest = files.filter(({ path }) => !claimed.has(path));
  const discovery: TeamDiscovery = { teams: [], broken: [], rest };
  for (const team of found) {
    const error = errorIn(team);
    if (error) discovery.broken.push({ ...team, error });
    else discovery.teams.push(team);
  }
  return discovery;
}

/** Every bundle, whether it can be read or not. No file is in bundles of two formats. */
export function findTeams(files: readonly RawFile[], options: DiscoverOptions): FoundTeam[] {
  const signs = teamSignsIn(files, options);
  let left = files
    .filter(({ path }) => signs.some((sign) => sign.path === path || isInReach(sign, path)))
    .flatMap((file) => {
      const decoded = decodeFile(file);
      return decoded.ok ? decoded.value : [];
    })
    // The same team is the same content, in whatever order its files were met.
    .sort((a, b) => (a.path < b.path ? -1 : 1));

  const found: FoundTeam[] = [];
  const insists = (format: TeamFormatId): boolean =>
    format === options.from || (format === "claude-plugin" && namesPlugins(left, options));
  const chosen = PRECEDENCE.filter((format) => format === options.from);
  for (const format of new Set([...chosen, ...PRECEDENCE])) {
    const teams = TEAM_FORMATS[format]
      .findBundles(left, insists(format))
      .map(({ root, files }) => ({
        path: root + files[0].path,
        root,
        content: teamContentOf(files, format),
      }));
    const claimed = new Set(teams.flatMap(pathsIn));
    left = left.filter(({ path }) => !claimed.has(path));
    found.push(...teams);
  }
  return found.sort((a, b) => (a.path < b.path ? -1 : 1));
}

export function pathsIn({ root, content }: FoundTeam): string[] {
  return content.files.map(({ path }) => root + path);
}

/** Whoever names a plugin's manifest means the plugin as a whole. */
function namesPlugins(files: readonly { path: string }[], { named }: DiscoverOptions): boolean {
  return files.every(({ path }) => !PLUGIN.test(path) || named?.has(path));
}

function errorIn({ root, content }: FoundTeam): FileError | null {
  const { failure } = readTeam(content);
  if (!failure) return null;
  const { path, text } =
    content.files.find(({ path }) => path === failure.file) ?? content.files[0];
  const { line } = positionAt(text, failure.span.start);
  return { path: root + path, line, message: describeFailure(failure) };
}
