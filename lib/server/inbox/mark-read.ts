import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

/**
 * Marks one of the actor's notices, or all up to the newest that they have been shown. What a
 * person has read is their own affair, so the audit log does not record it.
 */
export const markRead = defineUseCase({
  permission: "read",
  input: z.union([z.object({ id: z.int32() }), z.object({ upTo: z.int32() })]),
  async run(actor, which) {
    const id = "id" in which ? which.id : { lte: which.upTo };
    await db().notification.updateMany({
      where: { id, recipientId: actor.id, readAt: null },
      data: { readAt: new Date() },
    });
    return ok(undefined);
  },
});
