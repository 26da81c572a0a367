import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { LONGEST_NOTE } from "@/lib/review/limits";
import { DECISION_KINDS } from "@/lib/review/tally";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { notify } from "../inbox/notify";
import { settleRequests } from "../inbox/settle-requests";
import { defineUseCase } from "../use-case";
import { findAuthors } from "./find-authors";
import { findOpenReview } from "./find-review";

/** Approves, or asks for changes to, the version that the reviewer saw. They need not have been asked. */
export const decideReview = defineUseCase({
  permission: "review",
  input: z.object({
    review: z.int32(),
    version: z.int32(),
    kind: z.enum(DECISION_KINDS),
    note: z.string().trim().max(LONGEST_NOTE).default(""),
  }),
  run: (actor, { review: reviewId, version: seen, kind, note }) =>
    transaction(async (tx) => {
      const found = await findOpenReview(tx, reviewId);
      if (!found.ok) return found;
      const { version, designId, requesterId, reviewerIds } = found.value;
      if (version.number !== seen) {
        const message = `You saw version ${seen}, and the review is now of version ${version.number}.`;
        return fail("conflict", message, "Read what changed, then decide again.");
      }
      const authors = await findAuthors(tx, version);
      if (authors.has(actor.id)) {
        const message = `You are an author of version ${seen}, and so cannot review it.`;
        return fail("conflict", message, "Ask someone else.");
      }

      const by = { reviewId, actorId: actor.id };
      await tx.decision.create({ data: { ...by, kind, note, versionIds: version.id } });
      if (!reviewerIds.includes(actor.id)) await tx.reviewRequest.create({ data: by });
      const outcome = kind === "approved" ? "approved" : "changes-requested";
      const news = { review: reviewId, version: seen };
      await recordEvent(tx, actor, designId, { action: `review.${outcome}`, ...news });
      await notify(tx, actor, authors.add(requesterId), designId, { kind: outcome, ...news });
      await settleRequests(tx, actor, designId);
      return ok(undefined);
    }),
});
