import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { findOwnComment } from "./find-own-comment";
import { findQuotes } from "./find-quotes";

/** Deletes one's own comment. Others' replies stay, and a thread goes with its last comment. */
export const deleteComment = defineUseCase({
  permission: "comment",
  input: z.object({ slug: z.string(), thread: z.string(), comment: z.int32() }),
  shared: ({ slug }) => ({ slug, edition: "any" }),
  run: (actor, address) =>
    transaction(async (tx) => {
      const found = await findOwnComment(tx, actor, address);
      if (!found.ok) return found;
      const { id, thread, isApplied } = found.value;
      if (isApplied) {
        const message = "Its suggestion was applied, so it is the record of a change to the draft.";
        return fail("conflict", message, "Edit its words instead.");
      }

      const quotes = await findQuotes(tx, actor, found.value);
      await tx.notification.deleteMany({ where: { id: { in: quotes.map((quote) => quote.id) } } });
      await tx.comment.deleteMany({ where: { id } });
      await tx.thread.deleteMany({ where: { id: thread.id, comments: { none: {} } } });
      await recordEvent(tx, actor, thread.design.id, {
        action: "comment.deleted",
        thread: thread.id,
      });
      return ok({ comment: id });
    }),
});
