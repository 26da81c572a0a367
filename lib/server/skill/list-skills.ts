import { z } from "zod";
import { ok, type Result } from "@/lib/result";
import type { KnownSkill } from "@/lib/team/skills/known-skill";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import type { SkillList } from "./installed-skills";
import { machineSkills } from "./machine-skills";
import { folderFor } from "./skill-header";
import { studioSkills } from "./studio-skills";

/** Every skill that is known to exist, once, from the first place that has it. */
export const listSkills = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(): Promise<Result<SkillList>> {
    const { skills, problems } = machineSkills();
    const first = new Map<string, KnownSkill>();
    for (const skill of [...skills, ...(await studioSkills(db()))]) {
      if (!first.has(folderFor(skill.id))) first.set(folderFor(skill.id), skill);
    }
    return ok({ skills: [...first.values()], problems });
  },
});
