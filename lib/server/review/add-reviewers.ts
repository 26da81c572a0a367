import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { askReviewers, reviewerIdsSchema } from "./ask-reviewers";
import { findOpenReview } from "./find-review";

export const addReviewers = defineUseCase({
  permission: "edit",
  input: z.object({ review: z.int32(), reviewers: reviewerIdsSchema }),
  run: (actor, { review: id, reviewers }) =>
    transaction(async (tx) => {
      const found = await findOpenReview(tx, id);
      if (!found.ok) return found;
      const review = found.value;
      const further = reviewers.filter((reviewer) => !review.reviewerIds.includes(reviewer));
      if (further.length === 0) return ok(undefined);
      const names = await askReviewers(tx, actor, review, further);
      if (!names.ok) return names;
      await recordEvent(tx, actor, review.designId, {
        action: "review.reviewers-added",
        review: id,
        names: names.value,
      });
      return ok(undefined);
    }),
});
