import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describeFailure } from "@/lib/result";
import type { KnownSkill } from "@/lib/team/skills/known-skill";
import { describeDiskError, systemCodeOf } from "../disk/disk-failure";
import { readText } from "./read-text";
import { skillHeader } from "./skill-header";

export const SKILLS_FOLDER = "~/.agents/skills";

export interface SkillList {
  skills: KnownSkill[];
  /** What could not be read, each as a sentence with its remedy. */
  problems: string[];
}

export function skillsFolder(): string {
  return path.join(os.homedir(), ".agents", "skills");
}

/** The folders in the skills folder that hold a SKILL.md. */
export function installedSkills(): SkillList {
  const list: SkillList = { skills: [], problems: [] };
  let folders: string[] = [];
  try {
    folders = fs.readdirSync(skillsFolder()).sort();
  } catch (error) {
    if (systemCodeOf(error) === "ENOENT") return list;
    list.problems.push(`\`${SKILLS_FOLDER}\` could not be read. ${describeDiskError(error)}`);
  }
  for (const id of folders) {
    const text = readText(path.join(skillsFolder(), id, "SKILL.md"));
    if (!text.ok) {
      const file = `${SKILLS_FOLDER}/${id}/SKILL.md`;
      list.problems.push(`\`${file}\` could not be read. ${describeFailure(text.error)}`);
    } else if (text.value !== null) {
      list.skills.push({
        id,
        source: "",
        sourceType: "local",
        skillPath: `skills/${id}/SKILL.md`,
        verified: true,
        description: skillHeader(text.value).description,
        foundIn: SKILLS_FOLDER,
      });
    }
  }
  return list;
}
