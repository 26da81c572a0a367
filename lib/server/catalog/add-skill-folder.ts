import path from "node:path";
import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { transaction } from "../database/client";
import { expandHome } from "../disk/expand-home";
import { installedSkills } from "../skill/installed-skills";
import { defineUseCase } from "../use-case";
import { writeEntry } from "./entries";

const REMEDY = "Give the folder that holds the skills' own folders, such as `~/.claude/skills`.";

/** Lets Muster read the skills in one more folder of the machine that it runs on. */
export const addSkillFolder = defineUseCase({
  permission: "administer",
  input: z.object({ folder: z.string().trim().max(1000) }),
  async run(actor, { folder }) {
    const name = folder.replace(/(?<=.)[/\\]+$/, "");
    if (!path.isAbsolute(expandHome(name)))
      return fail("invalid", "That is not a full path.", REMEDY);
    const { skills, problems } = installedSkills(name);
    if (skills.length === 0) {
      return fail("not_found", problems[0] ?? `No folder in \`${name}\` has a SKILL.md.`, REMEDY);
    }
    const entry = { name, revision: 0, content: {} };
    const saved = await transaction((tx) => writeEntry(tx, actor, "folder", entry));
    return saved.ok ? ok({ skills: skills.length }) : saved;
  },
});
