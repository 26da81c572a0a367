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
    /** Names the open editor. Its later text builds on its own saves, acknowledged or not. */
    writer: z.string().max(64).optional(),
  }),
  run: (actor, { slug, baseRevision, content, writer }) =>
    transaction(async (tx) => {
      const fits = fitsLimits(content);
      if (!fits.ok) return fits;
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;

      const ownSaves = writer ? [{ revision: { gt: baseRevision }, writer }] : [];
      const base = await tx.draftRevision.findFirst({
        where: { designId: design.value.id, OR: [{ revision: baseRevision }, ...ownSaves] },
        orderBy: { revision: "desc" },
      });
      const { draft, changed, conflicted } = await mergeIntoDraft(tx, actor, design.value, {
        base: base && parseContent(base.content),
        incoming: content,
        writer,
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
