import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { describeFailure } from "@/lib/result";
import type { KnownSkill } from "@/lib/team/skills/known-skill";
import { describeDiskError, systemCodeOf } from "../disk/disk-failure";
import { expandHome } from "../disk/expand-home";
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

/** The folders in a skills folder that hold a SKILL.md. */
export function installedSkills(shown = SKILLS_FOLDER): SkillList {
  const root = expandHome(shown);
  const list: SkillList = { skills: [], problems: [] };
  let folders: string[] = [];
  try {
    folders = fs.readdirSync(root).sort();
  } catch (error) {
    if (systemCodeOf(error) === "ENOENT" && shown === SKILLS_FOLDER) return list;
    list.problems.push(`\`${shown}\` could not be read. ${describeDiskError(error)}`);
  }
  for (const id of folders) {
    const text = readText(path.join(root, id, "SKILL.md"));
    if (!text.ok) {
      const file = `${shown}/${id}/SKILL.md`;
      list.problems.push(`\`${file}\` could not be read. ${describeFailure(text.error)}`);
    } else if (text.value !== null) {
      list.skills.push({
        id,
        source: "",
        sourceType: "local",
        skillPath: `skills/${id}/SKILL.md`,
        verified: true,
        description: skillHeader(text.value).description,
        foundIn: shown,
      });
    }
  }
  return list;
}
