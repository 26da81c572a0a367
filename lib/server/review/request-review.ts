import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { LONGEST_NOTE } from "@/lib/review/limits";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { askReviewers, reviewerIdsSchema } from "./ask-reviewers";
import { openReviewOf } from "./find-review";
import { evaluateForReview, versionToReview } from "./version-to-review";

/** Opens a review of the draft as it is now, building and evaluating a version if need be. */
export const requestReview = defineUseCase({
  permission: "edit",
  input: z.object({
    slug: z.string(),
    reviewers: reviewerIdsSchema,
    note: z.string().trim().max(LONGEST_NOTE).default(""),
  }),
  async run(actor, { slug, reviewers, note }) {
    const opened = await transaction(async (tx) => {
      const found = await findUnarchived(tx, slug);
      if (!found.ok) return found;
      const design = found.value;
      if (await openReviewOf(tx, design.id)) {
        const remedy = "Put the new version up there, or withdraw it.";
        return fail("conflict", `${design.slug} already has an open review.`, remedy);
      }
      const chosen = await versionToReview(tx, actor, design);
      if (!chosen.ok) return chosen;
      const version = chosen.value;
      const items = { create: { versionId: version.id } };
      const { id } = await tx.review.create({
        data: { designId: design.id, requesterId: actor.id, note, items },
      });
      const asked = await askReviewers(tx, actor, { id, version }, reviewers);
      if (!asked.ok) return asked;
      await recordEvent(tx, actor, design.id, {
        action: "review.requested",
        review: id,
        version: version.number,
      });
      return ok({ id, design, version });
    });
    if (!opened.ok) return opened;

    const { id, design, version } = opened.value;
    const evaluated = await evaluateForReview(actor, design, version);
    if (!evaluated.ok) return evaluated;
    return ok({ review: id, version: version.number, jobId: evaluated.value.jobId });
  },
});
