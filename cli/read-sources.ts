import type { AgentContent, TeamContent } from "@/lib/formats/content";
import { discoverAgents } from "@/lib/formats/discover-agents";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { mightBeEvals } from "@/lib/formats/guild/places";
import type { FileError } from "@/lib/formats/source-file";
import type { FoundTeam, TeamDiscovery } from "@/lib/formats/team/discover-teams";
import { teamSignsIn } from "@/lib/formats/team/team-signs";
import { collectFiles } from "@/lib/server/disk/collect-files";
import { progress } from "./output/progress";
import { shownPath } from "./output/shown-path";

export interface SourceOptions {
  from?: AnyFormatId;
}

/** A definition, labelled with its path as shown. The paths inside its content are absolute. */
export interface Source {
  label: string;
  content: AgentContent;
}

/** A team, labelled with its definition's path as shown. Its files' paths continue `root`. */
export interface TeamSource {
  label: string;
  root: string;
  content: TeamContent;
}

export interface Sources {
  found: Source[];
  teams: TeamSource[];
  /** Bundles that are no usable team. `errors` says why. */
  brokenTeams: TeamSource[];
  /** Files that hold no usable definition, with their content where it could be decoded. */
  broken: { error: FileError; content: AgentContent | null }[];
  /** Every problem: the paths that led to no file, then the broken files. */
  errors: FileError[];
  skipped: number;
  /** The absolute paths of the files that lie inside a zip. */
  archived: ReadonlySet<string>;
}

/** The definitions under the PATH arguments of a command. */
export async function readSources(
  paths: readonly string[],
  { from }: SourceOptions,
): Promise<Sources> {
  const collected = await collectFiles(paths, progress("Reading"), from);
  const options = { from, named: collected.named };
  // The team formats take longer to load than a hundred agents take to check.
  const {
    teams,
    broken: brokenTeams,
    rest,
  }: TeamDiscovery = teamSignsIn(collected.files, options).length > 0
    ? (await import("@/lib/formats/team/discover-teams")).discoverTeams(collected.files, options)
    : { teams: [], broken: [], rest: collected.files };
  const onProgress = progress("Parsing");
  const discoveries = rest.map((file, position, { length }) => {
    onProgress(position + 1, length);
    return discoverAgents([file], options);
  });

  const agents = discoveries.flatMap((discovery) => discovery.found);
  const evals = rest.some(({ path }) => mightBeEvals(path))
    ? (await import("@/lib/formats/guild/attach-evals")).attachEvals(agents, rest)
    : { found: agents, used: new Set(), errors: [] };
  const skipped = discoveries.flatMap((one) => one.skipped).filter((path) => !evals.used.has(path));
  const found = evals.found.map(({ path, content }) => ({ label: shownPath(path), content }));
  const broken = [
    ...[...collected.refused, ...evals.errors].map((error) => ({
      error: shownError(error),
      content: null,
    })),
    ...discoveries
      .flatMap((discovery) => discovery.errors)
      .map((error) => ({ error: shownError(error), content: error.content })),
  ];
  const errors = [
    ...collected.unreachable.map(shownError),
    ...broken.map(({ error }) => error),
    ...brokenTeams.map(({ error }) => shownError(error)),
  ];
  return {
    found,
    teams: teams.map(labelled),
    brokenTeams: brokenTeams.map(labelled),
    broken,
    errors: found.length + teams.length + errors.length > 0 ? errors : paths.map(nothingFoundIn),
    skipped: collected.skipped + skipped.length,
    archived: collected.archived,
  };
}

function labelled({ path, root, content }: FoundTeam): TeamSource {
  return { label: shownPath(path), root, content };
}

export function shownError({ path, line, message }: FileError): FileError {
  return { path: shownPath(path), line, message };
}

export function nothingFoundIn(path: string): FileError {
  const message =
    "No agent definition or team is here. Name the folder that holds them, such as .claude/agents, " +
    "or name one file to learn why it was skipped.";
  return { path: shownPath(path), line: 1, message };
}
