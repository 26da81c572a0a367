import { decodeFile } from "@/lib/formats/encoding";
import { segmentsOf, stemOf } from "@/lib/formats/paths";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { code, listOf } from "@/lib/rules/wording";
import type { Skill } from "@/lib/team/member";
import { folderFor, skillHeader } from "../skill-header";
import type { Tree, TreeEntry } from "./tree";

export const SKILL_FILE = /(?:^|\/)skill\.md$/i;
const MOST_OPENED = 200;

export type WantedSkill = Pick<Skill, "id" | "skillPath">;

/** The path of a skill's SKILL.md: the one given, else by its folder's name, else by its own. */
export async function findInTree(
  tree: Tree,
  { id, skillPath }: WantedSkill,
): Promise<Result<string>> {
  const given = segmentsOf(skillPath.replace(SKILL_FILE, ""));
  if (given.includes("..")) {
    return fail("invalid", "The skill's path leads out of its source.", "Take `..` out of it.");
  }
  if (skillPath.trim() !== "") {
    const folder = given.map((segment) => `${segment}/`).join("");
    const there = await tree.list(folder);
    if (!there.ok) return there;
    const own = definitions(there.value).find(({ path }) => folderOf(path) === folder);
    if (own) return ok(own.path);
  }

  const all = await tree.list("");
  if (!all.ok) return all;
  const candidates = definitions(all.value);
  const inItsFolder = candidates.find(({ path }) => folderFor(stemOf(path)) === folderFor(id));
  if (inItsFolder) return ok(inItsFolder.path);

  const opened = candidates.filter(({ size }) => size <= LIMITS.fileBytes).slice(0, MOST_OPENED);
  const contents = await tree.read(opened);
  if (!contents.ok) return contents;
  const named = opened[contents.value.findIndex((bytes) => nameIn(bytes) === folderFor(id))];
  if (named) return ok(named.path);
  return fail(
    "not_found",
    `No skill named ${code(id)} was found there.`,
    candidates.length > 0
      ? `Check the id, or give the path of its SKILL.md. It has ${listOf(candidates.map(({ path }) => code(path)))}.`
      : "Check the source: it has no SKILL.md.",
  );
}

export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** The nearest to the root come first. */
function definitions(entries: readonly TreeEntry[]): TreeEntry[] {
  return entries
    .filter(({ path, kind }) => SKILL_FILE.test(path) && kind !== "link" && kind !== "submodule")
    .sort((a, b) => a.path.length - b.path.length || (a.path < b.path ? -1 : 1));
}

function nameIn(bytes: Uint8Array): string {
  const decoded = decodeFile({ path: "SKILL.md", bytes });
  return decoded.ok ? folderFor(skillHeader(decoded.value.text).name) : "";
}
