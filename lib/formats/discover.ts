import type { Content } from "./content";
import {
  type AgentDiscovery,
  type DiscoverOptions,
  discoverAgents,
  mightBeDefinition,
} from "./discover-agents";
import type { FileError, RawFile } from "./source-file";
import { discoverTeams, type FoundTeam } from "./team/discover-teams";
import { mightBelongToTeam } from "./team/team-signs";

export interface Discovery extends Pick<AgentDiscovery, "found" | "skipped"> {
  teams: FoundTeam[];
  /** A broken definition carries its content when it could be decoded. */
  errors: (FileError & { content: Content | null })[];
}

/** The teams among some files, and the agents among the files that belong to no team. */
export function discover(files: readonly RawFile[], options: DiscoverOptions = {}): Discovery {
  const { teams, broken, rest } = discoverTeams(files, options);
  const { found, skipped, errors } = discoverAgents(rest, options);
  const unread = broken.map(({ error, content }) => ({ ...error, content }));
  return { found, teams, skipped, errors: [...errors, ...unread] };
}

/** Which of a folder's files `discover` may want, for a caller that has only their names so far. */
export function worthReading(paths: readonly string[]): (path: string) => boolean {
  const inTeam = mightBelongToTeam(paths);
  return (path) => mightBeDefinition(path) || inTeam(path);
}
