import { dequal } from "dequal";
import { z } from "zod";
import { contentSchema } from "@/lib/formats/content";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findUnarchived } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { fitsLimits } from "./fits-limits";
import { mergeIntoDraft } from "./merge-into-draft";

/** Saves any text, whether or not it parses, merging it with what was saved since its base. */
export const saveDraft = defineUseCase({
  permission: "edit",
  input: z.object({
    slug: z.string(),
    baseRevision: z.number().int(),
    content: contentSchema,
  }),
  run: (actor, { slug, baseRevision, content }) =>
    transaction(async (tx) => {
      const fits = fitsLimits(content);
      if (!fits.ok) return fits;
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;

      const base = await tx.draftRevision.findFirst({
        where: { designId: design.value.id, revision: baseRevision },
      });
      const { draft, changed, conflicted } = await mergeIntoDraft(tx, actor, design.value, {
        base: base && parseContent(base.content),
        incoming: content,
      });
      if (changed) await recordEvent(tx, actor, design.value.id, { action: "draft.saved" });
      return ok({
        revision: draft.revision,
        /** The draft as it now is, when that is not what was sent. */
        merged: dequal(draft.content, content) ? null : draft.content,
        conflicted,
      });
    }),
});
