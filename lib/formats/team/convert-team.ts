import type { SourceFiles, TeamContent } from "../content";
import { type AnyFormatId, isTeamFormat } from "../format-id";
import type { SourceFile } from "../source-file";
import { type WrittenAgents, writeAsAgents } from "./as-agents";
import { leftFileLosses, sidecarLosses, unreadFilesOf } from "./bundle-losses";
import { dialectOf } from "./openclaw/layout";
import { inDialect } from "./openclaw/write-package";
import { CONFIG_PATH, scenarioPathsFor } from "./team-config/find-configs";
import { SCENARIOS_PATH } from "./team-config/scenarios-file";
import { readTeam } from "./team-content";
import type { WriteOptions } from "./team-format";
import { TEAM_FORMATS } from "./team-formats";

/** Paths are from a project's root. In its own format and dialect, a file keeps its bytes. */
export function convertTeam(
  content: TeamContent,
  to: AnyFormatId,
  options: WriteOptions = {},
): WrittenAgents {
  const { team } = readTeam(content);
  if (to === content.format) {
    const own = ownFiles(content, options);
    const files = under(TEAM_FORMATS[to].folder(team), own);
    return { files, losses: sidecarLosses(content, own), agents: [] };
  }
  const left = leftFileLosses(unreadFilesOf(content));
  if (!isTeamFormat(to)) {
    const written = writeAsAgents(team, to);
    return { ...written, losses: [...written.losses, ...left] };
  }
  const format = TEAM_FORMATS[to];
  const { files, losses } = format.write(team, options);
  return { files: under(format.folder(team), files), losses: [...losses, ...left], agents: [] };
}

export function movedFiles(files: SourceFiles, move: (path: string) => string): SourceFiles {
  const [definition, ...rest] = files;
  const moved = (file: SourceFile): SourceFile => ({ ...file, path: move(file.path) });
  return [moved(definition), ...rest.map(moved)];
}

function under(folder: string, files: SourceFiles): SourceFiles {
  return movedFiles(files, (path) => folder + path);
}

function ownFiles(content: TeamContent, { dialect }: WriteOptions): SourceFiles {
  const { format, files } = content;
  if (format === "team-config") return completed(content);
  const changesDialect = format === "openclaw" && dialect && dialect !== dialectOf(files);
  return changesDialect ? inDialect(files, dialect) : files;
}

/** People keep a team config as one file of any name, and a framework looks for the whole bundle. */
function completed(content: TeamContent): SourceFiles {
  const { team, failure } = readTeam(content);
  if (failure) return content.files;
  const [definition] = content.files;
  const usual = new Map([[definition.path, CONFIG_PATH]]);
  if (content.files.every(({ path }) => path !== SCENARIOS_PATH)) {
    for (const path of scenarioPathsFor(definition)) usual.set(path, SCENARIOS_PATH);
  }
  const own = movedFiles(content.files, (path) => usual.get(path) ?? path);
  const whole = TEAM_FORMATS[content.format].write(team).files;
  return [...own, ...whole.filter((file) => own.every(({ path }) => path !== file.path))];
}
