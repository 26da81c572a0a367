import { installedSkills, type SkillList } from "./installed-skills";
import { lockedSkills } from "./locked-skills";
import { folderFor } from "./skill-header";

/** The lock files' skills, described by their installed copies, and then the other installed ones. */
export function machineSkills(): SkillList {
  const locked = lockedSkills();
  const installed = installedSkills();
  const copies = new Map(installed.skills.map((skill) => [skill.id, skill]));
  const described = locked.skills.flatMap((skill) => {
    const copy = copies.get(folderFor(skill.id));
    // A local skill is its folder, so without one the entry is stale.
    if (!copy) return skill.sourceType === "local" ? [] : [skill];
    return [{ ...skill, description: copy.description }];
  });
  return {
    skills: [...described, ...installed.skills],
    problems: [...locked.problems, ...installed.problems],
  };
}
