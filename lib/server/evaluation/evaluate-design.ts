import { z } from "zod";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { findVersion, versionOfDraft } from "../version/find-version";
import { insertVersion } from "../version/insert-version";
import { runGates } from "./run-gates";

/** Evaluates the given version. With none given it is the draft's, built first if need be. */
export const evaluateDesign = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), version: z.number().int().optional() }),
  async run(actor, { slug, version: number }) {
    const subject = await transaction(async (tx) => {
      const found = await findUnarchived(tx, slug);
      if (!found.ok) return found;
      const design = found.value;
      if (number !== undefined) {
        const version = await findVersion(tx, design, number);
        return version.ok ? ok({ design, version: version.value, built: false }) : version;
      }
      const existing = await versionOfDraft(tx, design);
      const version = existing ?? (await insertVersion(tx, actor, design, ""));
      return ok({ design, version, built: !existing });
    });
    if (!subject.ok) return subject;

    const { design, version, built } = subject.value;
    const evaluation = await runGates(actor, design, version);
    if (!evaluation.ok) return evaluation;
    return ok({
      kind: design.kind,
      slug: design.slug,
      version: version.number,
      built,
      ...evaluation.value,
    });
  },
});
