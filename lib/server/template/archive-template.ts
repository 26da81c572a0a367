import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { findChangeable } from "./find-template";

/** Takes a template out of the library, or puts it back. */
export const archiveTemplate = defineUseCase({
  permission: "edit",
  input: z.object({ id: z.string(), archived: z.boolean() }),
  run: (actor, { id, archived }) =>
    transaction(async (tx) => {
      const found = await findChangeable(tx, actor, id);
      if (!found.ok) return found;
      const { name } = found.value;
      await tx.promptTemplate.update({
        where: { id },
        data: { archivedAt: archived ? new Date() : null },
      });
      const action = archived ? "template.archived" : "template.unarchived";
      await recordEvent(tx, actor, null, { action, name });
      return ok({ name });
    }),
});
