import path from "node:path";
import type { KnownSkill } from "@/lib/team/skills/known-skill";
import type { Db } from "../database/client";
import { expandHome } from "../disk/expand-home";
import { installedSkills, SKILLS_FOLDER } from "../skill/installed-skills";
import { machineSkills } from "../skill/machine-skills";
import { folderFor } from "../skill/skill-header";
import { readEntries } from "./entries";

/** `folder` does not exist for one that is only in a lock file. */
export type FoundSkill = KnownSkill & { folder: string; isAdded: boolean };

/** Each skill once: from this machine's own places, else from a folder that an owner added. */
export async function findSkills(db: Db): Promise<{ skills: FoundSkill[]; problems: string[] }> {
  const added = await readEntries(db, "folder");
  const places = [
    { root: SKILLS_FOLDER, ...machineSkills() },
    ...added.map(({ name }) => ({ root: name, ...installedSkills(name) })),
  ];
  const first = new Map<string, FoundSkill>();
  for (const { root, skills } of places) {
    for (const skill of skills) {
      const key = folderFor(skill.id);
      // A lock file names a skill, and a folder's name is made from that.
      const folder = path.join(expandHome(root), skill.foundIn === root ? skill.id : key);
      if (!first.has(key)) first.set(key, { ...skill, folder, isAdded: root !== SKILLS_FOLDER });
    }
  }
  return { skills: [...first.values()], problems: places.flatMap(({ problems }) => problems) };
}
