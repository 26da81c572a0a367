import { withCrewServer } from "@/lib/ship/formula-config/crew-server";
import { type Launch, PORTABLE_LAUNCH } from "@/lib/ship/formula-config/launch";
import { neededFormulas } from "@/lib/ship/formula-config/needed-formulas";
import { withPluginServer } from "@/lib/ship/formula-config/plugin-server";
import type { Team } from "@/lib/team/team";
import { slugFor } from "@/lib/text/slug-for";
import { firstFree } from "@/lib/text/slugify";
import type { SourceFiles, TeamContent } from "../content";
import {
  type ExportItem,
  type ExportOptions,
  type ExportSource,
  keyOf,
  refusalOf,
} from "../export-item";
import { type AnyFormatId, isTeamFormat, type TeamFormatId } from "../format-id";
import { stemOf } from "../paths";
import { leftFileLosses } from "./bundle-losses";
import { convertTeam, movedFiles } from "./convert-team";
import { agentsPlacer, type Converted, type Placer } from "./place-members";
import { readTeam } from "./team-content";
import type { WriteOptions } from "./team-format";
import { TEAM_FORMATS } from "./team-formats";
import { approximated } from "./team-losses";

export interface TeamExportOptions extends WriteOptions, ExportOptions {
  /** How Muster is started, for a bundle that carries its own formula server. */
  launch?: Launch | undefined;
}

/** Converts each team whole. None takes a path or a name of another, or of the `planned` items. */
export function planTeamExport(
  sources: readonly ExportSource<TeamContent>[],
  to: AnyFormatId,
  { allowWider, dialect, launch = PORTABLE_LAUNCH, isTaken = () => false }: TeamExportOptions,
  planned: readonly ExportItem[],
): ExportItem[] {
  const converted = sources.map((source) => ({
    ...source,
    team: readTeam(source.content).team,
    written: convertTeam(source.content, to, { dialect }),
  }));
  const place = isTeamFormat(to)
    ? bundlePlacer(converted, to, planned, isTaken)
    : agentsPlacer(to, planned, isTaken);
  return converted.map(({ label, content, beside = [], ...rest }) => {
    const { files: placed, agents, losses: own } = place(rest);
    const formulas = neededFormulas(rest.team.members);
    const files = formulas.length > 0 ? withFormulaServer(placed, rest.team, to, launch) : placed;
    const losses = [...own, ...leftFileLosses(beside)];
    const failure = content.format === to ? null : readTeam(content).failure;
    const refusal = refusalOf(failure, losses, to, allowWider);
    return { label, kind: "team", indexed: agents, files, losses, formulas, ...refusal };
  });
}

/** Other formats' hosts keep their servers in settings that are no part of the team. */
function withFormulaServer(
  files: SourceFiles,
  team: Team,
  to: AnyFormatId,
  launch: Launch,
): SourceFiles {
  if (to === "claude-plugin") return withPluginServer(files, launch);
  return to === "crewai" ? withCrewServer(files, team, launch) : files;
}

function bundlePlacer(
  all: readonly Converted[],
  to: TeamFormatId,
  planned: readonly ExportItem[],
  isOutside: (path: string) => boolean,
): Placer {
  const homes = all.map((converted) => keyOf(homeOf(converted, to)));
  const used = new Set(planned.map(({ files }) => keyOf(withoutEnding(files))));
  return (converted) => {
    const { team, written } = converted;
    const home = homeOf(converted, to);
    // Where every team has the same folder, each gets its name added, whichever comes first.
    const isShared = to === "team-config" && all.length > 1;
    const free = firstFree(isShared ? `${home}-${slugFor(team.name)}` : home, (candidate) => {
      const key = keyOf(candidate);
      const definition = candidate + written.files[0].path.slice(home.length);
      return used.has(key) || isOutside(definition) || (candidate !== home && homes.includes(key));
    });
    used.add(keyOf(free));
    const files = movedFiles(written.files, (path) => free + path.slice(home.length));
    if (free === home || isShared) return { ...written, files };
    const message = `Another team in this export has the same name, so this one is at \`${free}\`.`;
    return { ...written, files, losses: [approximated("name", message), ...written.losses] };
  };
}

/** What all of a bundle's paths start with: its folder, or its one file without the ending. */
function homeOf({ team, written: { files } }: Converted, to: TeamFormatId): string {
  if (to === "muster") return withoutEnding(files);
  return TEAM_FORMATS[to].folder(team).slice(0, -1) || (files[0].path.split("/")[0] ?? "");
}

function withoutEnding([{ path }]: SourceFiles): string {
  return path.slice(0, path.lastIndexOf("/") + 1) + stemOf(path);
}
