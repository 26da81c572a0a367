import type { Content } from "./content";
import {
  type DiscoverOptions,
  discoverAgents,
  type FoundAgent,
  mightBeDefinition,
} from "./discover-agents";
import { evalsAmong } from "./guild/attach-evals";
import { mightBeEvals } from "./guild/places";
import type { FileError, RawFile } from "./source-file";
import { discoverTeams, type FoundTeam } from "./team/discover-teams";
import { mightBelongToTeam } from "./team/team-signs";

export interface Discovery<Found = FoundAgent> {
  found: Found[];
  teams: FoundTeam[];
  skipped: string[];
  /** A broken definition carries its content when it could be decoded. */
  errors: (FileError & { content: Content | null })[];
}

/** The teams among some files, and the agents among the files that belong to no team. */
export function discover(files: readonly RawFile[], options: DiscoverOptions = {}): Discovery {
  return discoverKeeping(files, options, (agent) => agent);
}

/**
 * The same, with only what `keep` makes of each agent as it is found. An agent's content holds on
 * to all that was parsed from it, which is several times the size of its file.
 */
export function discoverKeeping<Kept>(
  files: readonly RawFile[],
  options: DiscoverOptions,
  keep: (agent: FoundAgent, file: RawFile) => Kept,
): Discovery<Kept> {
  const { teams, broken, rest } = discoverTeams(files, options);
  const evals = evalsAmong(rest);
  const each = rest.map((file) => {
    const { found, skipped, errors } = discoverAgents([file], options);
    return { found: found.map((agent) => keep(evals.attach(agent), file)), skipped, errors };
  });
  return {
    found: each.flatMap(({ found }) => found),
    teams,
    skipped: each.flatMap(({ skipped }) => skipped).filter((path) => !evals.used.has(path)),
    errors: [
      ...each.flatMap(({ errors }) => errors),
      ...evals.errors.map((error) => ({ ...error, content: null })),
      ...broken.map(({ error, content }) => ({ ...error, content })),
    ],
  };
}

/** Which of a folder's files `discover` may want, for a caller that has only their names so far. */
export function worthReading(paths: readonly string[]): (path: string) => boolean {
  const inTeam = mightBelongToTeam(paths);
  return (path) => mightBeDefinition(path) || mightBeEvals(path) || inTeam(path);
}
