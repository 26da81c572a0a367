import type { Content } from "./content";
import {
  type AgentDiscovery,
  type DiscoverOptions,
  discoverAgents,
  mightBeDefinition,
} from "./discover-agents";
import { attachEvals } from "./guild/attach-evals";
import { mightBeEvals } from "./guild/places";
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
  const agents = discoverAgents(rest, options);
  const { found, used, errors: badEvals } = attachEvals(agents.found, rest);
  const skipped = agents.skipped.filter((path) => !used.has(path));
  const errors = [...agents.errors, ...badEvals.map((error) => ({ ...error, content: null }))];
  const unread = broken.map(({ error, content }) => ({ ...error, content }));
  return { found, teams, skipped, errors: [...errors, ...unread] };
}

/** Which of a folder's files `discover` may want, for a caller that has only their names so far. */
export function worthReading(paths: readonly string[]): (path: string) => boolean {
  const inTeam = mightBelongToTeam(paths);
  return (path) => mightBeDefinition(path) || mightBeEvals(path) || inTeam(path);
}
