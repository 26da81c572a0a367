import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { findReviews } from "./find-review";
import { type ReviewRow, readReviewRow } from "./review-row";

const PAGE_SIZE = 30;

/** A page of the reviews that were published or withdrawn, newest first. */
export const listEndedReviews = defineUseCase({
  permission: "read",
  input: z.object({ before: z.int32().optional() }),
  async run(actor, { before }) {
    const where = { ending: { not: null }, id: { lt: before } };
    const reviews = await findReviews(db(), where, PAGE_SIZE + 1);
    const rows: ReviewRow[] = [];
    for (const review of reviews.slice(0, PAGE_SIZE)) {
      rows.push((await readReviewRow(db(), review, actor.id)).row);
    }
    return ok({ rows, hasOlder: reviews.length > PAGE_SIZE });
  },
});
