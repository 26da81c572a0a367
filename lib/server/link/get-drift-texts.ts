import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import type { Compared } from "@/lib/ship/drift-compare";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { findTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";
import { surveyTarget } from "./survey-target";

export type DriftTexts = Pick<Compared, "base" | "disk" | "studio">;

/** The three texts of one file that the status lists. No other file can be read this way. */
export const getDriftTexts = defineUseCase({
  permission: "read",
  input: z.object({ target: z.string(), slug: z.string().optional(), path: z.string() }),
  async run(_actor, { target: name, slug, path }): Promise<Result<DriftTexts>> {
    const target = await findTarget(db(), name);
    if (!target.ok) return target;
    const design = slug === undefined ? null : await findDesign(db(), slug);
    if (design?.ok === false) return design;
    const survey = await surveyTarget(db(), target.value, design?.value.id);
    if (!survey.ok) return survey;

    for (const { compared, renamed } of survey.value.rows) {
      const file = compared.find((one) => one.path === path);
      if (!file) continue;
      return ok({
        base: file.base,
        disk: renamed?.files[0].text ?? file.disk,
        studio: file.studio,
      });
    }
    const added = survey.value.untracked.find(({ files }) => files[0].path === path);
    if (added) return ok({ base: null, disk: added.files[0].text, studio: null });
    return fail("not_found", `\`${path}\` is not tracked at ${name}.`, "Reload the page.");
  },
});
