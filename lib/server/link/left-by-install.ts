import { z } from "zod";
import { stemOf } from "@/lib/formats/paths";
import type { SourceFile } from "@/lib/formats/source-file";
import { inPlaceOf } from "@/lib/ship/drift-place";
import { isSameText } from "@/lib/ship/drift-text";
import { installedFileSchema } from "@/lib/ship/installation";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { readDraft } from "../draft/read-draft";
import { neededSkills } from "../skill/needed-skills";
import type { Tracked } from "./read-tracked";

/**
 * Tells the files that an install made, but that no current installation lists: a skill that it
 * fetched, or a converted file that git brought back after it had stopped being tracked.
 */
export async function leftByInstall(
  db: Db,
  target: Target,
  tracked: readonly Tracked[],
): Promise<(file: SourceFile) => boolean> {
  const past = await db.installation.findMany({
    where: { targetId: target.id, isCurrent: null },
    select: {
      format: true,
      files: true,
      design: { select: { draft: { select: { format: true } } } },
    },
  });
  const converted = new Map<string, string[]>();
  for (const { format, files, design } of past) {
    if (format === design.draft?.format) continue;
    for (const { path, text } of z.array(installedFileSchema).parse(JSON.parse(files))) {
      converted.set(path, [...(converted.get(path) ?? []), text]);
    }
  }

  const skills = new Set<string>();
  const installed = tracked.filter(({ installation }) => !inPlaceOf(installation.detail));
  for (const id of new Set(installed.map(({ design }) => design.id))) {
    for (const skill of neededSkills((await readDraft(db, { id })).content)) skills.add(skill.id);
  }
  return ({ path, text }) =>
    (path.endsWith("/SKILL.md") && skills.has(stemOf(path))) ||
    (converted.get(path) ?? []).some((written) => isSameText(written, text));
}
