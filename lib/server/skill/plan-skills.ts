import fs from "node:fs";
import path from "node:path";
import { describeFailure } from "@/lib/result";
import { code, listOf } from "@/lib/rules/wording";
import type { SkillStep } from "@/lib/ship/plan";
import { describeOrigin, originOf } from "@/lib/team/skills/skill-origin";
import { hasSource } from "@/lib/team/summary/merge-skills";
import { plural } from "@/lib/text/plural";
import { type NeededSkill, skillFolderName } from "./needed-skills";
import type { SkillReader } from "./skill-reader";
import { EXECUTABLE_MODE, type SkillFile, type SkillFolder } from "./source/tree";

/** Only a skill to `install` has files. */
export interface PlannedSkill {
  step: SkillStep;
  files: SkillFile[];
}

/** Each needed skill once, by name. With no `folder`, none is present. */
export async function planSkills(
  needed: readonly NeededSkill[],
  folder: string | null,
  read: SkillReader,
): Promise<PlannedSkill[]> {
  const uses = new Map<string, [NeededSkill, ...NeededSkill[]]>();
  for (const skill of needed) {
    const name = skillFolderName(skill);
    if (!uses.get(name)?.push(skill)) uses.set(name, [skill]);
  }
  const planned: PlannedSkill[] = [];
  for (const [name, own] of [...uses].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const isPresent = folder !== null && isTaken(path.join(folder, name));
    const { files = [], ...step } = await planSkill(own, isPresent, read);
    planned.push({ step: { name, ...step }, files });
  }
  return planned;
}

async function planSkill(
  uses: readonly [NeededSkill, ...NeededSkill[]],
  isPresent: boolean,
  read: SkillReader,
): Promise<Omit<SkillStep, "name"> & { files?: SkillFile[] }> {
  const sourced = uses.filter(hasSource);
  const skill = sourced.find(({ skillPath }) => skillPath !== "") ?? sourced[0] ?? uses[0];
  const named = sourced.length > 0 ? sourceOf(skill) : null;
  if (sourced.some((other) => sourceOf(other) !== named)) {
    return { source: null, state: "conflict", message: conflictOf(sourced) };
  }
  if (isPresent) return { source: named, state: "present", message: null };

  const origin = originOf(skill);
  const { source, folder } = origin.ok
    ? await read(skill, origin.value)
    : { source: named, folder: origin };
  return folder.ok
    ? { source, state: "install", message: summaryOf(folder.value), files: folder.value.files }
    : { source, state: "missing", message: describeFailure(folder.error) };
}

/** An address that was refused is not repeated, since it may hold a password. */
function sourceOf(skill: NeededSkill): string {
  const origin = originOf(skill);
  return origin.ok ? describeOrigin(origin.value) : "A source that cannot be used";
}

/** Whatever has the skill's name is left alone, unless it is an empty folder. */
function isTaken(folder: string): boolean {
  try {
    return !fs.lstatSync(folder).isDirectory() || fs.readdirSync(folder).length > 0;
  } catch {
    return false;
  }
}

function conflictOf(sourced: readonly NeededSkill[]): string {
  const sides = [...new Set(sourced.map(sourceOf))].map((source) => {
    const users = sourced.filter((skill) => sourceOf(skill) === source).map(({ by }) => code(by));
    return `${source} (for ${listOf([...new Set(users)])})`;
  });
  return `It has more than one source, so it is not installed: ${sides.join("; ")}. Choose one for all.`;
}

function summaryOf({ files, leftOut }: SkillFolder): string {
  const executable = files.filter(({ mode }) => mode === EXECUTABLE_MODE).length;
  const size = `${plural(files.length, "file")}${executable > 0 ? `, ${executable} executable` : ""}.`;
  return leftOut.length === 0
    ? size
    : `${size} Left out, as a link out of the skill, a submodule or a file of keys: ${listOf(leftOut.map(code))}.`;
}
