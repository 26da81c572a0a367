import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";

/** Forgets what one upload added. A role proposed from it keeps the evidence that it had. */
export const removeHistory = defineUseCase({
  permission: "edit",
  input: z.object({ source: z.string() }),
  run: (actor, { source }) =>
    transaction(async (tx) => {
      const { count: entries } = await tx.historyEntry.deleteMany({ where: { source } });
      if (entries === 0) {
        return fail("not_found", `There is no history from ${source}.`, "Reload the page.");
      }
      // It quotes the prompts and notes.
      await tx.historyAnalysis.deleteMany();
      await recordEvent(tx, actor, null, { action: "history.removed", source, entries });
      return ok({ entries });
    }),
});
