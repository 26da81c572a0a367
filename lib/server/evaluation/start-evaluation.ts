import { z } from "zod";
import { testLimitsSchema } from "@/lib/behaviour/results/test-limits";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { basisSchema, checkBasis } from "../design/check-basis";
import { defineUseCase } from "../use-case";
import { beginEvaluation } from "./begin-evaluation";
import { versionToEvaluate } from "./version-to-evaluate";

export const evaluationRequestSchema = testLimitsSchema.extend({
  slug: z.string(),
  version: z.int().optional(),
});

/** `evaluateDesign` up to the wait: where there is a test to run, it gives the job to follow. */
export const startEvaluation = defineUseCase({
  permission: "edit",
  input: evaluationRequestSchema.extend({ basis: basisSchema.optional() }),
  async run(actor, { slug, version: number, basis, ...limits }) {
    const subject = await transaction(async (tx) => {
      const fresh = await checkBasis(tx, slug, basis);
      return fresh.ok ? versionToEvaluate(tx, actor, slug, number) : fresh;
    });
    if (!subject.ok) return subject;
    const { design, version, built } = subject.value;
    const begun = await beginEvaluation(actor, design, version, limits);
    if (!begun.ok) return begun;
    const { kind } = design;
    return ok({ kind, slug: design.slug, version: version.number, built, ...begun.value });
  },
});
