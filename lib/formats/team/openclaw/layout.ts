import type { SourceFiles } from "../../content";
import { safeSegment } from "../../paths";
import type { SourceFile } from "../../source-file";
import { readFrontmatter } from "../../syntax/frontmatter";
import { bundlesAt, newFile } from "../bundle-files";
import type { Bundle, Dialect } from "../team-format";

export const FILE_NAMES = {
  package: { team: "team.md", identity: "agent.md", soul: "soul.md", skills: "skills.json" },
  hub: { team: "TEAM.md", identity: "IDENTITY.md", soul: "SOUL.md", skills: "skills.json" },
} satisfies Record<Dialect, Record<string, string>>;

export const MEMBER_FILES = ["identity", "soul", "skills"] as const;
export type MemberFile = (typeof MEMBER_FILES)[number];
export type MemberFiles = Record<MemberFile, SourceFile | undefined>;

const DEFINITION = /(?<=^|\/)team\.md$/i;

export function dialectOf([definition]: SourceFiles): Dialect {
  return definition.path.endsWith(FILE_NAMES.hub.team) ? "hub" : "package";
}

export function folderOf(id: string): string {
  return `agents/${safeSegment(id)}/`;
}

export function blankFile(id: string, kind: MemberFile, dialect: Dialect): SourceFile {
  return newFile(folderOf(id) + FILE_NAMES[dialect][kind]);
}

/** People mix the dialects, so either's name counts, in any case. The package's own comes first. */
export function memberFilesIn(files: SourceFiles): (id: string) => MemberFiles {
  const exact = new Map(files.map((file) => [file.path, file]));
  const loose = new Map(files.map((file) => [file.path.toLowerCase(), file]));
  const dialects: Dialect[] = [dialectOf(files), "package", "hub"];
  return (id) => {
    const find = (kind: MemberFile) =>
      dialects
        .map((dialect) => folderOf(id) + FILE_NAMES[dialect][kind])
        .map((path) => exact.get(path) ?? loose.get(path.toLowerCase()))
        .find(Boolean);
    return { identity: find("identity"), soul: find("soul"), skills: find("skills") };
  };
}

export function findPackages(files: readonly SourceFile[], insist: boolean): Bundle[] {
  const found = files
    .filter(({ path }) => DEFINITION.test(path))
    .map((definition) => ({ definition, root: definition.path.replace(DEFINITION, "") }))
    .filter(({ definition, root }) => insist || hasRoster(definition) || hasMembers(files, root));
  return bundlesAt(files, found);
}

/** An agent may be called `team`, and Copilot's has an `agents` too, but of plain names. */
function hasRoster({ text }: SourceFile): boolean {
  const roster = readFrontmatter(text)?.entries.find(({ key }) => key === "agents");
  return roster?.lines.some((line) => /\bid["']?:/.test(line.text)) ?? false;
}

function hasMembers(files: readonly SourceFile[], root: string): boolean {
  return files.some(
    ({ path }) =>
      path.startsWith(root) &&
      /^agents\/[^/]+\/(?:agent|identity|soul)\.md$/i.test(path.slice(root.length)),
  );
}
