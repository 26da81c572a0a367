import path from "node:path";
import { skillId } from "@/lib/catalog/listed";
import type { Db } from "../database/client";
import { readText } from "../skill/read-text";
import { findSkills } from "./find-skills";

/** The SKILL.md of each installed skill among these capabilities, by its id. */
export async function readSkillTexts(db: Db, ids: readonly string[]): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  if (!ids.some((id) => id.startsWith(skillId("")))) return texts;
  for (const { id, folder } of (await findSkills(db)).skills) {
    const text = ids.includes(skillId(id)) ? readText(path.join(folder, "SKILL.md")) : null;
    if (text?.ok && text.value !== null) texts.set(skillId(id), text.value);
  }
  return texts;
}
