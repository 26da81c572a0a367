import { dequal } from "dequal";
import { memberSchema } from "@/lib/team/member";
import { teamSchema } from "@/lib/team/team";
import type { SourceFiles, TeamContent } from "../content";
import type { Loss } from "../format";
import type { SourceFile } from "../source-file";
import { readTeam } from "./team-content";
import { TEAM_FORMATS } from "./team-formats";
import { lossesOf } from "./team-losses";

const MAX_NAMED = 5;

/** In its own format, a team can lose only what is in the sidecar and not in the `files` that go out. */
export function sidecarLosses(content: TeamContent, files: SourceFiles = content.files): Loss[] {
  if (!content.sidecar.overrides?.length) return [];
  const format = TEAM_FORMATS[content.format];
  const { team } = readTeam(content);
  const said = format.read(files).team;
  const pairs = team.members.map((member, at) => ({
    member,
    inFiles: said.members.find(({ id }) => id === member.id) ?? said.members[at],
  }));
  const unsaid = new Set<string>([
    ...teamSchema.keyof().options.filter((part) => !dequal(team[part], said[part])),
    ...memberSchema
      .keyof()
      .options.filter((part) => pairs.some((it) => !dequal(it.member[part], it.inFiles?.[part]))),
  ]);
  unsaid.delete("members");
  // The format's own words say more, such as that a limit on tools is lifted.
  const told = format.write(team).losses.filter(({ field }) => unsaid.has(field));
  const untold = lossesOf(team, { format: format.id, team: {}, member: {} }).filter(
    ({ field }) => unsaid.has(field) && told.every((loss) => loss.field !== field),
  );
  return [...told, ...untold];
}

/** The files of a bundle that say nothing of the team, such as a plugin's commands. */
export function unreadFilesOf({ format: id, files }: TeamContent): string[] {
  const format = TEAM_FORMATS[id];
  const [definition, ...rest] = files;
  if (rest.length === 0) return [];
  const { team } = format.read(files);
  const made = new Set(format.write(team).files.map(({ path }) => path.toLowerCase()));
  const unreadAmong = (some: readonly SourceFile[]): SourceFile[] => {
    const others = rest.filter((file) => !some.includes(file));
    if (some.length === 0 || dequal(format.read([definition, ...others]).team, team))
      return [...some];
    if (some.length === 1) return [];
    const half = Math.ceil(some.length / 2);
    return [...unreadAmong(some.slice(0, half)), ...unreadAmong(some.slice(half))];
  };
  return unreadAmong(rest.filter(({ path }) => !made.has(path.toLowerCase()))).map(
    ({ path }) => path,
  );
}

export function leftFileLosses(paths: readonly string[]): Loss[] {
  if (paths.length === 0) return [];
  const named = paths.slice(0, MAX_NAMED).map((path) => `\`${path}\``);
  const more = paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "";
  const message = `Its folder also holds ${named.join(", ")}${more}, which Muster does not carry over. Copy what the team needs by hand.`;
  return [{ field: "files", fate: "lost", message, widens: false }];
}
