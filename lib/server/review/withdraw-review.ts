import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { findOpenReview } from "./find-review";

/** Ends a review without publishing. Its decisions stay with the versions that they were made on. */
export const withdrawReview = defineUseCase({
  permission: "edit",
  input: z.object({ review: z.int32() }),
  run: (actor, { review: id }) =>
    transaction(async (tx) => {
      const found = await findOpenReview(tx, id);
      if (!found.ok) return found;
      await tx.review.update({ where: { id }, data: { ending: "withdrawn", endedAt: new Date() } });
      await recordEvent(tx, actor, found.value.designId, {
        action: "review.withdrawn",
        review: id,
        version: found.value.version.number,
      });
      return ok(undefined);
    }),
});
