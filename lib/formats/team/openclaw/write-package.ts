import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import type { SourceFiles } from "../../content";
import type { Loss, Written } from "../../format";
import type { SourceFile } from "../../source-file";
import { newFile } from "../bundle-files";
import type { Dialect, WriteOptions } from "../team-format";
import { approximated, BRIEFED, type Fates, lossesOf, mergeMemberLosses } from "../team-losses";
import { editPackage, packaged } from "./edit-package";
import { FILE_NAMES, folderOf, MEMBER_FILES, memberFilesIn } from "./layout";
import { onOneLine } from "./line-keys";
import { readPackage } from "./read-package";
import { skillsInDialect } from "./skills-file";
import { inSections } from "./soul-file";

const FATES: Fates = {
  format: "openclaw",
  team: {
    ...BRIEFED.team,
    name: "kept",
    description: "kept",
    version: "kept",
    coordinator: "kept",
    mission: "kept",
  },
  member: {
    ...BRIEFED.member,
    id: "kept",
    role: "kept",
    description: "kept",
    tools: "kept",
    skills: "kept",
    soul: "kept",
    prompt: "kept",
  },
};

export function writePackage(original: Team, { dialect = "package" }: WriteOptions = {}): Written {
  const { team, workers, losses } = packaged(original);
  const files = editPackage([newFile(FILE_NAMES[dialect].team)], {
    ...team,
    name: team.name || "untitled",
    version: team.version ?? "1.0.0",
    members: team.members.map((member) => ({ ...member, soul: inSections(member.soul) })),
  });
  const alone = approximated(
    "members",
    "A package needs a worker, and the team has none. Add one.",
  );
  return {
    files,
    losses: [
      ...losses,
      ...(workers.length === 0 ? [alone] : []),
      ...joinedLines({ name: team.name, description: team.description }),
      ...mergeMemberLosses(
        team.members.map((member) => ({ ...member, losses: lossesFor(member) })),
      ),
      ...lossesOf(team, FATES),
    ],
  };
}

/** The same package under the other dialect's names, with nothing else changed. */
export function inDialect(files: SourceFiles, dialect: Dialect): SourceFiles {
  const [definition, ...rest] = files;
  const filesOf = memberFilesIn(files);
  const moved = new Map<SourceFile, SourceFile>();
  for (const { id } of readPackage(files).team.members) {
    for (const kind of MEMBER_FILES) {
      const file = filesOf(id)[kind];
      if (!file) continue;
      const respelt = kind === "skills" ? skillsInDialect(file, dialect) : file;
      moved.set(file, { ...respelt, path: folderOf(id) + FILE_NAMES[dialect][kind] });
    }
  }
  return [
    { ...definition, path: FILE_NAMES[dialect].team },
    ...rest.map((file) => moved.get(file) ?? file),
  ];
}

function lossesFor({ role, description, tools, soul, skills }: Member): Loss[] {
  const losses = joinedLines({ role, description });
  // A package grants nothing: what its members may do is settled when it is installed.
  if (tools.allow !== null || tools.deny.length > 0) {
    const message =
      "A package has no place for limits on tools. The prompts state them, but nothing enforces them until they are set on the gateway, under `agents.entries.<id>.tools`.";
    losses.push(approximated("tools", message));
  }
  if (soul.trim() === "") {
    const message = "There is no soul to write, so its file has only the headings.";
    losses.push(approximated("soul", message));
  }
  for (const { id } of skills.filter(({ sourceType }) => sourceType === null)) {
    const message = `The skill \`${id}\` has no known source, so it is listed as \`local\` and must be installed by hand.`;
    losses.push(approximated("skills", message));
  }
  return losses;
}

function joinedLines(values: Record<string, string>): Loss[] {
  return Object.entries(values)
    .filter(([, value]) => onOneLine(value) !== value)
    .map(([field]) =>
      approximated(
        field,
        `ClawWork reads one line a value, so the lines of \`${field}\` are joined.`,
      ),
    );
}
