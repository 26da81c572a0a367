import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { notify } from "../inbox/notify";
import { findAuthors, type VersionMark } from "./find-authors";
import { findReviewers } from "./find-reviewers";

export const reviewerIdsSchema = z
  .array(z.string())
  .max(100)
  .refine((ids) => ids.length > 0, "Choose at least one reviewer.");

/** Puts people on a review and tells them. Gives their names. */
export async function askReviewers(
  tx: Db,
  actor: Actor,
  { id: reviewId, version }: { id: number; version: VersionMark },
  ids: readonly string[],
): Promise<Result<string[]>> {
  const asked = (await findReviewers(tx)).filter(({ id }) => ids.includes(id));
  if (asked.length < new Set(ids).size) {
    const remedy = "Choose among the owners, editors and reviewers.";
    return fail("invalid", "One of those people is not a member who may review.", remedy);
  }
  const authors = await findAuthors(tx, version);
  const author = asked.find(({ id }) => authors.has(id));
  if (author) {
    const message = `${author.name} is an author of this change, and so cannot review it.`;
    return fail("invalid", message, "Ask someone else.");
  }
  await tx.reviewRequest.createMany({ data: asked.map(({ id }) => ({ reviewId, actorId: id })) });
  await notify(tx, actor, ids, version.designId, {
    kind: "review-requested",
    review: reviewId,
    version: version.number,
  });
  return ok(asked.map(({ name }) => name));
}
