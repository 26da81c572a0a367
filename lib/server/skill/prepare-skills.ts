import fs from "node:fs";
import path from "node:path";
import { safeSegment } from "@/lib/formats/paths";
import { describeFailure, ok, type Result } from "@/lib/result";
import { code, listOf } from "@/lib/rules/wording";
import type { SkillStep } from "@/lib/ship/plan";
import { describeOrigin, originOf } from "@/lib/team/skills/skill-origin";
import { hasSource } from "@/lib/team/summary/merge-skills";
import { plural } from "@/lib/text/plural";
import { db } from "../database/client";
import type { NeededSkill } from "./needed-skills";
import { folderFor } from "./skill-header";
import { skillReader } from "./skill-reader";
import { EXECUTABLE_MODE, type SkillFile, type SkillFolder } from "./source/tree";

export { type NeededSkill, neededSkills } from "./needed-skills";

export interface FetchedSkill {
  /** Its folder's name: one safe segment. */
  name: string;
  files: SkillFile[];
}

export interface PreparedSkills {
  steps: SkillStep[];
  /** The skills whose step is `install`, with the very files that the step describes. */
  fetch(): Promise<Result<FetchedSkill[]>>;
}

/**
 * What it takes to have every needed skill in `folder`, or with null to bundle them all. Sources
 * are read now, so that a plan says truly what will be missing. Nothing is written.
 */
export async function prepareSkills({
  needed,
  folder,
}: {
  needed: readonly NeededSkill[];
  folder: string | null;
}): Promise<PreparedSkills> {
  const steps: SkillStep[] = [];
  const fetched: FetchedSkill[] = [];
  let read: Awaited<ReturnType<typeof skillReader>> | undefined;
  for (const name of [...new Set(needed.map(skillFolderName))].sort()) {
    const uses = needed.filter((skill) => skillFolderName(skill) === name);
    const sourced = uses.filter(hasSource);
    const skill = sourced.find(({ skillPath }) => skillPath !== "") ?? sourced[0] ?? uses[0];
    if (!skill) continue;
    const origin = originOf(skill);
    const source = sourced.length > 0 ? sourceOf(skill) : null;

    if (sourced.some((other) => sourceOf(other) !== source)) {
      steps.push({ name, source: null, state: "conflict", message: conflictOf(sourced) });
    } else if (folder !== null && isTaken(path.join(folder, name))) {
      steps.push({ name, source, state: "present", message: null });
    } else if (!origin.ok) {
      steps.push({ name, source, state: "missing", message: describeFailure(origin.error) });
    } else {
      read ??= await skillReader(db());
      const { source, folder: found } = await read(skill, origin.value);
      if (found.ok) fetched.push({ name, files: found.value.files });
      const message = found.ok ? summaryOf(found.value) : describeFailure(found.error);
      steps.push({ name, source, state: found.ok ? "install" : "missing", message });
    }
  }
  return { steps, fetch: async () => ok(fetched) };
}

export function skillFolderName({ id }: { id: string }): string {
  return safeSegment(folderFor(id));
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
