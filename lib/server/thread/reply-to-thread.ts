import { z } from "zod";
import { fail } from "@/lib/result";
import { plural } from "@/lib/text/plural";
import { THREAD_LIMITS } from "@/lib/threads/limits";
import { remarkSchema } from "@/lib/threads/remark-schema";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { addComment } from "./add-comment";
import { findThread } from "./find-thread";

export const replyToThread = defineUseCase({
  permission: "comment",
  input: z.object({ slug: z.string(), thread: z.string(), remark: remarkSchema }),
  shared: ({ slug }) => ({ slug, edition: "any" }),
  run: (actor, { remark, ...address }) =>
    transaction(async (tx) => {
      const thread = await findThread(tx, actor, address);
      if (!thread.ok) return thread;
      const earlier = await tx.comment.findMany({
        where: { threadId: thread.value.id },
        select: { authorId: true },
      });
      if (earlier.length >= THREAD_LIMITS.commentsInThread) {
        const message = `A thread holds at most ${plural(THREAD_LIMITS.commentsInThread, "comment")}.`;
        return fail("limit", message, "Start a new one.");
      }
      const ids = earlier.map(({ authorId }) => authorId);
      return addComment(tx, actor, thread.value, remark, { kind: "replied", ids });
    }),
});
