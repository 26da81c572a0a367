import { dequal } from "dequal";
import type { Team } from "@/lib/team/team";
import type { TeamPath } from "@/lib/team/team-path";
import { SCHEMA_VERSION, type SourceFiles, type TeamContent } from "../content";
import type { TeamFormatId } from "../format-id";
import { applyOverrides, overridesFor } from "./sidecar";
import type { TeamReading } from "./team-format";
import { TEAM_FORMATS } from "./team-formats";

const readings = new WeakMap<TeamContent, TeamReading>();
const fileReadings = new WeakMap<SourceFiles, { format: TeamFormatId; reading: TeamReading }>();

/** The files as their format reads them, with what the sidecar adds. */
export function readTeam(content: TeamContent): TeamReading {
  const known = readings.get(content);
  if (known) return known;
  const inFiles = readFiles(content);
  const { team, origins } = applyOverrides(inFiles.team, content.sidecar.overrides ?? []);
  const reading: TeamReading = {
    team,
    failure: inFiles.failure,
    problems: inFiles.problems.map((problem) => ({
      ...problem,
      path: problem.path && withMemberAt(problem.path, (index) => origins.indexOf(index)),
    })),
    locate: (path, within) =>
      inFiles.locate(
        withMemberAt(path, (index) => origins[index] ?? -1),
        within,
      ),
  };
  readings.set(content, reading);
  return reading;
}

/** Content that reads as `next`: the files say what they can, and the sidecar keeps the rest. */
export function changeTeam(content: TeamContent, next: Team): TeamContent {
  if (dequal(readTeam(content).team, next)) return content;
  return withSidecar(
    { ...content, files: TEAM_FORMATS[content.format].edit(content.files, next) },
    next,
  );
}

/** After a file was changed as text, brings the briefs and diagrams in the others up to date. */
export function refreshTeam(content: TeamContent): TeamContent {
  const { team, failure } = readTeam(content);
  if (failure) return content;
  const files = TEAM_FORMATS[content.format].edit(content.files, team);
  return dequal(files, content.files) ? content : withSidecar({ ...content, files }, team);
}

export function createTeamContent(team: Team, formatId: TeamFormatId): TeamContent {
  const format = TEAM_FORMATS[formatId];
  // An export fills in and bends to its host. A draft says what it was given.
  const files = format.edit(format.write(team).files, team);
  return withSidecar(teamContentOf(files, formatId), team);
}

export function teamContentOf(files: SourceFiles, format: TeamFormatId): TeamContent {
  return { schemaVersion: SCHEMA_VERSION, kind: "team", format, files, sidecar: {} };
}

function readFiles({ files, format }: TeamContent): TeamReading {
  const known = fileReadings.get(files);
  if (known?.format === format) return known.reading;
  const reading = TEAM_FORMATS[format].read(files);
  fileReadings.set(files, { format, reading });
  return reading;
}

function withSidecar(content: TeamContent, team: Team): TeamContent {
  const overrides = overridesFor(readFiles(content).team, team);
  return { ...content, sidecar: overrides.length > 0 ? { overrides } : {} };
}

/** The sidecar may hold the members in another order than the files do. */
function withMemberAt(path: TeamPath, move: (index: number) => number): TeamPath {
  const [field, index] = path;
  if (field !== "members" || typeof index !== "number") return path;
  return move(index) === -1 ? [field] : path.with(1, move(index));
}
