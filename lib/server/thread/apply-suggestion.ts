import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { withSuggestion } from "@/lib/threads/with-suggestion";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { fitsLimits } from "../draft/fits-limits";
import { mergeIntoDraft } from "../draft/merge-into-draft";
import { readDraft } from "../draft/read-draft";
import { unveilerFor, veiledFor } from "../share/veil";
import { defineUseCase } from "../use-case";
import { findThread } from "./find-thread";

/** Puts a suggestion into the draft, wherever its lines now are, and resolves its thread. */
export const applySuggestion = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), thread: z.string(), comment: z.int32() }),
  shared: ({ slug }) => ({ slug, edition: "draft" }),
  run: (actor, { comment: id, ...address }) =>
    transaction(async (tx) => {
      const thread = await findThread(tx, actor, address);
      if (!thread.ok) return thread;
      const { id: threadId, design, anchor } = thread.value;
      const comment = await tx.comment.findFirst({ where: { id, threadId } });
      if (!comment || comment.suggestion === null || anchor.kind !== "lines") {
        return fail("not_found", "There is no such suggestion.", "Reload the page.");
      }
      if (comment.appliedAt) {
        return fail("conflict", "This suggestion has been applied already.", "Look at the draft.");
      }

      const { content: base, revision } = await readDraft(tx, design);
      const suggested = withSuggestion(veiledFor(actor, base), anchor, comment.suggestion);
      if (!suggested.ok) return suggested;
      const unveil = await unveilerFor(tx, actor, revision);
      const incoming = unveil(suggested.value);
      const fits = fitsLimits(incoming);
      if (!fits.ok) return fits;
      const { draft } = await mergeIntoDraft(tx, actor, design, { base, incoming });

      const now = new Date();
      await tx.comment.updateMany({ where: { id }, data: { appliedAt: now } });
      await tx.thread.updateMany({ where: { id: threadId }, data: { resolvedAt: now } });
      await recordEvent(tx, actor, design.id, { action: "suggestion.applied", thread: threadId });
      return ok({ revision: draft.revision });
    }),
});
