import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { notify } from "../inbox/notify";
import { defineUseCase } from "../use-case";
import { findOpenReview, participantsOf } from "./find-review";
import { evaluateForReview, versionToReview } from "./version-to-review";

/** Puts the draft up for review in place of the version that is there, and evaluates it. */
export const updateReview = defineUseCase({
  permission: "edit",
  input: z.object({ review: z.int32() }),
  async run(actor, { review: id }) {
    const updated = await transaction(async (tx) => {
      const found = await findOpenReview(tx, id);
      if (!found.ok) return found;
      const { design, designId, version: before } = found.value;
      const chosen = await versionToReview(tx, actor, design);
      if (!chosen.ok) return chosen;
      const version = chosen.value;
      if (version.id !== before.id) {
        await tx.reviewItem.updateMany({
          where: { reviewId: id },
          data: { versionId: version.id },
        });
        const news = { review: id, version: version.number };
        await recordEvent(tx, actor, designId, { action: "review.updated", ...news });
        const told = participantsOf(found.value);
        await notify(tx, actor, told, designId, { kind: "review-updated", ...news });
      }
      return ok({ design, version });
    });
    if (!updated.ok) return updated;

    const { design, version } = updated.value;
    const evaluated = await evaluateForReview(actor, design, version);
    if (!evaluated.ok) return evaluated;
    return ok({ review: id, version: version.number, jobId: evaluated.value.jobId });
  },
});
