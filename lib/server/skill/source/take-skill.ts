import { posix } from "node:path";
import { keyOf } from "@/lib/formats/export-item";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { code } from "@/lib/rules/wording";
import { findInTree, folderOf, type WantedSkill } from "./find-in-tree";
import {
  EXECUTABLE_MODE,
  PLAIN_MODE,
  type SkillFolder,
  type Tree,
  type TreeEntry,
  tooManyEntries,
} from "./tree";

const CLUTTER = /(?:^|\/)(?:\.git|node_modules|__pycache__|\.DS_Store)(?:\/|$)/i;
const KEYS = /(?:^|\/)\.env(?!\.(?:example|sample|template)$)(?:\.[^/]*)?$/;
const UNSAFE_PATH = /(?:^|\/)[. ]*(?:\/|$)|[\\:\p{Cc}]/u;
const LONGEST_LINK = 4096;
const AT_SOURCE = "Mend the skill at its source, or install it by hand.";

/** An entry, and the path in the skill's folder that its bytes go to. */
interface Placed {
  path: string;
  entry: TreeEntry;
}

/** Finds a skill in a tree, and reads its whole folder. */
export async function takeSkill(tree: Tree, wanted: WantedSkill): Promise<Result<SkillFolder>> {
  const found = await findInTree(tree, wanted);
  if (!found.ok) return found;
  const folder = folderOf(found.value);
  const listed = await tree.list(folder);
  if (!listed.ok) return listed;
  const all = listed.value
    .map((entry) => ({ entry, path: entry.path.slice(folder.length) }))
    .map((one) => (one.entry.path === found.value ? { ...one, path: "SKILL.md" } : one))
    .filter(({ path }) => !CLUTTER.test(path));

  const plain = all.filter(
    ({ entry, path }) => entry.kind !== "link" && entry.kind !== "submodule" && !KEYS.test(path),
  );
  const links = all.filter(({ entry }) => entry.kind === "link" && entry.size <= LONGEST_LINK);
  const targets = await tree.read(links.map(({ entry }) => entry));
  if (!targets.ok) return targets;
  const placed = [...plain];
  const taken = new Set(plain);
  for (const [at, link] of links.entries()) {
    const copies = behind(link, new TextDecoder().decode(targets.value[at]), plain);
    if (copies.length > 0) taken.add(link);
    if (placed.push(...copies) > LIMITS.archiveEntries) return tooManyEntries();
  }
  placed.sort((a, b) => (a.path < b.path ? -1 : 1));

  const allowed = vet(placed);
  if (!allowed.ok) return allowed;
  const contents = await tree.read(placed.map(({ entry }) => entry));
  if (!contents.ok) return contents;
  return ok({
    skillPath: found.value,
    files: placed.map(({ path, entry }, at) => ({
      path,
      bytes: contents.value[at] ?? new Uint8Array(),
      mode: entry.kind === "executable" ? EXECUTABLE_MODE : PLAIN_MODE,
    })),
    leftOut: all.flatMap((one) => (taken.has(one) ? [] : one.path)).sort(),
  });
}

/** A link becomes a copy of the skill's own files that it points to, so none is ever followed. */
function behind(link: Placed, target: string, plain: readonly Placed[]): Placed[] {
  if (posix.isAbsolute(target)) return [];
  const to = posix.join(posix.dirname(link.path), target).replace(/\/$/, "");
  return plain
    .filter(({ path }) => path === to || path.startsWith(`${to}/`))
    .map(({ path, entry }) => ({ entry, path: link.path + path.slice(to.length) }));
}

function vet(placed: readonly Placed[]): Result<void> {
  if (placed.length > LIMITS.archiveEntries) return tooManyEntries();
  const seen = new Set<string>();
  let total = 0;
  for (const { path, entry } of placed) {
    const it = `Its file ${code(path)}`;
    if (UNSAFE_PATH.test(path) || path.split("/").length > LIMITS.nesting) {
      return fail("invalid", `${it} has a path that is not safe to write.`, AT_SOURCE);
    }
    if (seen.has(keyOf(path))) {
      return fail("invalid", `${it} differs from another only by case.`, AT_SOURCE);
    }
    if (entry.size > LIMITS.fileBytes) {
      return fail("limit", `${it} is larger than the limit of 2 MB.`, AT_SOURCE);
    }
    seen.add(keyOf(path));
    total += entry.size;
  }
  return total > LIMITS.archiveBytes
    ? fail("limit", "The skill is larger than the limit of 100 MB.", AT_SOURCE)
    : ok(undefined);
}
