import type { Member } from "@/lib/team/member";
import type { Team } from "@/lib/team/team";
import { firstFree } from "@/lib/text/slugify";
import type { Span } from "@/lib/text/span";
import { fittingEncoding } from "../encoding";
import type { SourceFile } from "../source-file";
import type { Bundle, Place } from "./team-format";

export function newFile(path: string, text = ""): SourceFile {
  return { path, text, encoding: "utf-8" };
}

export function withText(file: SourceFile, text: string): SourceFile {
  return text === file.text
    ? file
    : { ...file, text, encoding: fittingEncoding({ ...file, text }) };
}

export function placeIn({ path }: SourceFile, span: Span = { start: 0, end: 0 }): Place {
  return { file: path, span };
}

/**
 * A bundle holds all that is under its root, but for bundles inside it. At a project's root, other
 * hosts' dot-folders are no part of it either.
 */
export function bundlesAt(
  files: readonly SourceFile[],
  found: readonly { root: string; definition: SourceFile }[],
): Bundle[] {
  return found.map(({ root, definition }) => {
    const inner = found.filter((other) => other.root !== root && other.root.startsWith(root));
    const relative = (file: SourceFile) => ({ ...file, path: file.path.slice(root.length) });
    const rest = files
      .filter((file) => file !== definition && file.path.startsWith(root))
      .filter(({ path }) => !inner.some((other) => path.startsWith(other.root)))
      .map(relative)
      .filter(({ path }) => !/^\.(?!claude-plugin\/)[^/]*\//.test(path));
    return { root, files: [relative(definition), ...rest] };
  });
}

/** While an id is being typed it may be blank or another's, and each member still needs its files. */
export function withDistinctIds(team: Team): Team {
  const byRight = new Set(team.members.map(({ id }) => id));
  const used = new Set<string>();
  const members = team.members.map((member) => {
    const isTaken = (id: string) => used.has(id) || (id !== member.id && byRight.has(id));
    const id = firstFree(member.id.trim() || "member", isTaken);
    used.add(id);
    return id === member.id ? member : { ...member, id };
  });
  return { ...team, members };
}

/**
 * For each member of `after`, its place in `before`, or -1 for a new one. A new id where one that
 * has gone stood is that member renamed.
 */
export function formerPlaces(before: Team, after: Team): number[] {
  const claimed = new Set<number>();
  const claim = (matches: (old: Member, at: number) => boolean) => {
    const at = before.members.findIndex((old, index) => !claimed.has(index) && matches(old, index));
    claimed.add(at);
    return at;
  };
  return after.members
    .map(({ id }) => claim((old) => old.id === id))
    .map((place, index) => (place === -1 ? claim((_, at) => at === index) : place));
}
