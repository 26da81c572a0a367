import { z } from "zod";
import { ok } from "@/lib/result";
import { may } from "../actor/actor";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { findReviews } from "./find-review";
import { type ReviewRow, readReviewRow } from "./review-row";

export type Queue = Record<"waiting" | "mine" | "others", ReviewRow[]>;

/** The open reviews, by what they are to the actor. What has waited longest for them comes first. */
export const getQueue = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor) {
    const queue: Queue = { waiting: [], mine: [], others: [] };
    for (const review of await findReviews(db(), { ending: null, design: { archivedAt: null } })) {
      const { row, isOwed } = await readReviewRow(db(), review, actor.id);
      if (isOwed && may(actor, "review")) queue.waiting.unshift(row);
      else queue[review.requesterId === actor.id ? "mine" : "others"].push(row);
    }
    return ok(queue);
  },
});
