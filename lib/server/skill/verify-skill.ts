import path from "node:path";
import { z } from "zod";
import { segmentsOf } from "@/lib/formats/paths";
import { fail, ok, type Result } from "@/lib/result";
import { type Skill, skillSchema } from "@/lib/team/member";
import { skillOf } from "@/lib/team/skills/known-skill";
import { originOf, repositoryOf } from "@/lib/team/skills/skill-origin";
import { db } from "../database/client";
import { isInside } from "../disk/confine";
import { expandHome } from "../disk/expand-home";
import { defineUseCase } from "../use-case";
import { gitHub } from "./ask-github";
import { findOnGitHub } from "./find-on-github";
import { SKILLS_FOLDER, skillsFolder } from "./installed-skills";
import { machineSkills } from "./machine-skills";
import { readText } from "./read-text";
import { folderFor } from "./skill-header";
import { allowedSources, localPathOf } from "./source/allowed-sources";
import { withRepositories } from "./source/git-tree";
import { readAtOrigin } from "./source/read-at-origin";

/** Looks for a skill at the source that was given. With no source, this machine supplies one. */
export const verifySkill = defineUseCase({
  permission: "edit",
  input: skillSchema.extend({
    id: z.string().trim().min(1).max(255),
    source: z.string().trim().max(1000).default(""),
  }),
  async run(_actor, given): Promise<Result<Skill>> {
    const skill = withPlainSource(given);
    const known = machineSkills().skills.find((candidate) => vouchesFor(candidate, skill));
    if (known) {
      return ok({ ...skillOf(known), id: skill.id, skillPath: known.skillPath || skill.skillPath });
    }
    const found = await findAtSource(skill);
    return found.ok ? ok({ ...skill, skillPath: found.value, verified: true }) : found;
  },
});

function withPlainSource(skill: Skill): Skill {
  const mayBeGitHub = skill.sourceType === null || skill.sourceType === "github";
  const source = mayBeGitHub ? repositoryOf(skill.source) : null;
  if (source) return { ...skill, source, sourceType: "github" };
  const origin = originOf(skill);
  if (!mayBeGitHub || !origin.ok || origin.value.kind === "here") return skill;
  return { ...skill, sourceType: origin.value.kind === "folder" ? "local" : "git" };
}

function vouchesFor(known: Skill, { id, source, sourceType }: Skill): boolean {
  return (
    folderFor(known.id) === folderFor(id) &&
    (sourceType === null || sourceType === known.sourceType) &&
    (source === "" || source.toLowerCase() === known.source.toLowerCase())
  );
}

async function findAtSource(skill: Skill): Promise<Result<string>> {
  const origin = originOf(skill);
  if (!origin.ok) return origin;
  const place = origin.value;
  if (skill.sourceType === "github" && place.kind === "github")
    return findOnGitHub(skill, gitHub());
  if (place.kind === "here") {
    if (skill.sourceType === "local") return findInSkillsFolder(skill);
    return fail(
      "not_found",
      `\`${skill.id}\` is in neither the lock files nor \`${SKILLS_FOLDER}\`.`,
      "Say where it comes from: GitHub as `owner/repo`, a Git address, a hub or a local folder.",
    );
  }
  if (place.kind === "folder" && isInside(skillsFolder(), localPathOf(place.path) ?? "")) {
    return findInSkillsFolder(skill);
  }
  const allows = await allowedSources(db());
  const found = await withRepositories((open) => readAtOrigin(place, skill, { allows, open }));
  return found.ok ? ok(found.value.skillPath) : found;
}

function findInSkillsFolder({ id, source }: Skill): Result<string> {
  const given = expandHome(source) || id;
  const relative = path.relative(skillsFolder(), path.resolve(skillsFolder(), given));
  const segments = segmentsOf(relative);
  const remedy = `Put the skill's folder in \`${SKILLS_FOLDER}\`, or give another source.`;
  if (segments.includes("..") || path.isAbsolute(relative) || relative.includes("\0")) {
    return fail("invalid", `The skill's id leads out of \`${SKILLS_FOLDER}\`.`, remedy);
  }
  const file = [...segments, "SKILL.md"].join("/");
  const text = readText(path.join(skillsFolder(), file));
  if (!text.ok) return text;
  return text.value === null
    ? fail("not_found", `There is no \`${SKILLS_FOLDER}/${file}\`.`, remedy)
    : ok(`skills/${file}`);
}
