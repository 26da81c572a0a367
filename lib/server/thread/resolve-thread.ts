import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { findThread } from "./find-thread";

/** Resolves a thread, or reopens it. Asking for what is already so changes nothing. */
export const resolveThread = defineUseCase({
  permission: "comment",
  input: z.object({ slug: z.string(), thread: z.string(), isResolved: z.boolean().default(true) }),
  shared: ({ slug }) => ({ slug, edition: "any" }),
  run: (actor, { isResolved, ...address }) =>
    transaction(async (tx) => {
      const thread = await findThread(tx, actor, address);
      if (!thread.ok) return thread;
      const { id, design } = thread.value;
      if (thread.value.isResolved !== isResolved) {
        const data = { resolvedAt: isResolved ? new Date() : null };
        await tx.thread.update({ where: { id }, data, select: { id: true } });
        const action = isResolved ? "thread.resolved" : "thread.reopened";
        await recordEvent(tx, actor, design.id, { action, thread: id });
      }
      return ok({ isResolved });
    }),
});
