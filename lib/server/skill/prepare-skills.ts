import { ok, type Result } from "@/lib/result";
import type { SkillStep } from "@/lib/ship/plan";
import { db } from "../database/client";
import type { NeededSkill } from "./needed-skills";
import { planSkills } from "./plan-skills";
import { withSkillReader } from "./skill-reader";
import type { SkillFile } from "./source/tree";

export { neededSkills, skillFolderName } from "./needed-skills";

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
 * What it takes to have every needed skill in `folder`. Sources are read now, so that a plan says
 * truly what will be missing. Nothing is written.
 */
export async function prepareSkills({
  needed,
  folder,
}: {
  needed: readonly NeededSkill[];
  folder: string | null;
}): Promise<PreparedSkills> {
  const planned = await withSkillReader(db(), (read) => planSkills(needed, folder, read));
  const fetched = planned.flatMap(({ step: { name, state }, files }) =>
    state === "install" ? { name, files } : [],
  );
  return { steps: planned.map(({ step }) => step), fetch: async () => ok(fetched) };
}
