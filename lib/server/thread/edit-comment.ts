import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { excerptOf } from "@/lib/threads/excerpt";
import { remarkSchema } from "@/lib/threads/remark-schema";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { findOwnComment } from "./find-own-comment";
import { findQuotes } from "./find-quotes";

/** Rewords one's own comment. Its suggestion stays, so that nobody applies what they have not seen. */
export const editComment = defineUseCase({
  permission: "comment",
  input: z.object({
    slug: z.string(),
    thread: z.string(),
    comment: z.int32(),
    body: remarkSchema.shape.body,
  }),
  shared: ({ slug }) => ({ slug, edition: "any" }),
  run: (actor, { body, ...address }) =>
    transaction(async (tx) => {
      const found = await findOwnComment(tx, actor, address);
      if (!found.ok) return found;
      const { id, thread, suggestion } = found.value;
      if (body === "" && suggestion === null) {
        return fail("invalid", "The comment is empty.", "Write something, or delete it.");
      }
      if (body === found.value.body) return ok({ comment: id });

      for (const quote of await findQuotes(tx, actor, found.value)) {
        const notice = JSON.stringify({ ...quote.notice, excerpt: excerptOf({ body }) });
        await tx.notification.updateMany({ where: { id: quote.id }, data: { notice } });
      }
      await tx.comment.updateMany({ where: { id }, data: { body, editedAt: new Date() } });
      await recordEvent(tx, actor, thread.design.id, {
        action: "comment.edited",
        thread: thread.id,
      });
      return ok({ comment: id });
    }),
});
