import { renameMember } from "@/lib/team/edit-members";
import { findMember, type Team } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import type { SourceFiles } from "../content";
import { type ExportItem, keyOf } from "../export-item";
import type { Loss } from "../format";
import type { FormatId } from "../format-id";
import { FORMATS } from "../formats";
import { stemOf } from "../paths";
import { type WrittenAgents, writeAsAgents } from "./as-agents";
import { movedFiles } from "./convert-team";
import { hostTeam } from "./hosted-team";
import { MAIN_INSTRUCTIONS } from "./main-instructions";
import { approximated } from "./team-losses";

export interface Converted {
  team: Team;
  written: WrittenAgents;
}

/** Moves each team in turn out of the way of those before it. */
export type Placer = (converted: Converted) => WrittenAgents;

/** Hosts take names of 64 characters, and a number may be added. */
const MAX_NAME = 60;
const MAX_PREFIX = 24;

/** For teams that become plain agents, which all share the host's one folder. */
export function agentsPlacer(
  to: FormatId,
  planned: readonly ExportItem[],
  isOutside: (path: string) => boolean,
): Placer {
  const taken = new Set<string>();
  const take = (agents: WrittenAgents["agents"], files: SourceFiles): void => {
    for (const { agent } of agents) taken.add(keyOf(agent.name));
    for (const { path } of files) taken.add(keyOf(path));
    for (const { path } of agents) taken.add(keyOf(stemOf(path)));
  };
  for (const { indexed, files } of planned) take(indexed, files);
  const { folder, suffix } = FORMATS[to];
  const isTaken = (name: string): boolean =>
    taken.has(keyOf(name)) || isOutside(name) || isOutside(`${folder}/${name}${suffix}`);

  return ({ team, written }) => {
    const clashes = written.agents.some(({ agent, path }) => isTaken(agent.name) || isTaken(path));
    const renamed = clashes ? withOwnNames({ team, written }, to, isTaken) : written;
    const placed = withOwnInstructions({ team, written: renamed }, to, isTaken);
    take(placed.agents, placed.files);
    return placed;
  };
}

/** A host knows one agent of a name. The members are renamed in the team, so the prompts follow. */
function withOwnNames(
  { team, written }: Converted,
  to: FormatId,
  isTaken: (name: string) => boolean,
): WrittenAgents {
  // Even a coordinator that the export adds has a name, so the team is renamed as it is hosted.
  const hosted = hostTeam(team);
  const prefix = slugFor(team.name).slice(0, MAX_PREFIX).replace(/-$/, "");
  let renamed = hosted.team;
  const losses: Loss[] = [];
  for (const [at, { id }] of hosted.team.members.entries()) {
    if (!isTaken(id)) continue;
    const isInUse = (name: string) => isTaken(name) || findMember(renamed, name) !== undefined;
    const name = firstFree(slugFor(`${prefix}-${id}`).slice(0, MAX_NAME), isInUse);
    renamed = renameMember(renamed, at, name);
    const message = `Another agent in this export is called \`${id}\`, so this team's is \`${name}\`.`;
    losses.push(approximated("id", message));
  }
  return { ...writeAsAgents(renamed, to), losses: [...losses, ...written.losses] };
}

function withOwnInstructions(
  { team, written }: Converted,
  to: FormatId,
  isTaken: (path: string) => boolean,
): WrittenAgents {
  const main = MAIN_INSTRUCTIONS[to];
  if (!main || !isTaken(main)) return written;
  const stem = firstFree(`${stemOf(main)}.${slugFor(team.name)}`, (name) => isTaken(`${name}.md`));
  const files = movedFiles(written.files, (path) => (path === main ? `${stem}.md` : path));
  const message = `Another team in this export has \`${main}\`, so this one's coordinator is \`${stem}.md\`, which the host does not read. Merge the two, or give each team a project of its own.`;
  return { ...written, files, losses: [approximated("coordinator", message), ...written.losses] };
}
