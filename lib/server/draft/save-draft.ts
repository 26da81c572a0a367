import { dequal } from "dequal";
import { z } from "zod";
import { KIND_WORDS } from "@/lib/design/design-kind";
import type { Draft } from "@/lib/design/draft";
import { type Content, contentSchema } from "@/lib/formats/content";
import { applyPatch } from "@/lib/live/content-patch";
import { contentPatchSchema } from "@/lib/live/content-patch-schema";
import { fail, ok } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { transaction } from "../database/client";
import { storeContent } from "../database/stored-content";
import { findUnarchived } from "../design/find-design";
import { unveilerFor, veiledFor } from "../share/veil";
import { defineUseCase } from "../use-case";
import { fitsLimits } from "./fits-limits";
import { mergeIntoDraft } from "./merge-into-draft";
import { readDraft, readRevision } from "./read-draft";
import { recordSave } from "./record-save";
import { mindingRush } from "./save-rush";

/** Saves any text, whether or not it parses, merging it with what was saved since its base. */
export const saveDraft = defineUseCase({
  permission: "edit",
  input: z.object({
    slug: z.string(),
    baseRevision: z.number().int(),
    content: contentSchema,
    /** The way back from `content` to what was edited, which need not be a revision that is kept. */
    toBase: contentPatchSchema.optional(),
  }),
  shared: ({ slug }) => ({ slug, edition: "draft" }),
  run: (actor, { slug, baseRevision, content, toBase }) =>
    mindingRush((isRush) =>
      transaction(async (tx) => {
        const fits = fitsLimits(content);
        if (!fits.ok) return fits;
        const design = await findUnarchived(tx, slug);
        if (!design.ok) return design;
        if (content.kind !== design.value.kind) {
          const message = `${slug} is ${KIND_WORDS[design.value.kind].one}, and this text is not.`;
          return fail("invalid", message, "Import the text as a new design.");
        }
        const designId = design.value.id;
        const save = { designId, baseRevision, hash: storeContent(content).hash };

        // Merged a second time, a save would clash with whatever has been typed on top of it since.
        const receipt = await tx.saveReceipt.findFirst({ where: save });
        if (receipt) {
          const landed = await readRevision(tx, design.value, receipt.revision);
          const draft = landed ?? (await readDraft(tx, design.value));
          return ok(answer(actor, content, draft, receipt.conflicted));
        }

        const sentBase = toBase && applyPatch(content, toBase);
        const base =
          sentBase && fitsLimits(sentBase).ok
            ? sentBase
            : (await readRevision(tx, design.value, baseRevision))?.content;
        const unveil = await unveilerFor(tx, actor, baseRevision);
        const { draft, changed, conflicted } = await mergeIntoDraft(tx, actor, design.value, {
          base: base ? unveil(base) : null,
          incoming: unveil(content),
          // Only open editors send their base along, and those count their own findings.
          isRushed: isRush && toBase !== undefined,
        });
        if (changed) await recordSave(tx, actor, designId);
        if (changed || conflicted) {
          await tx.saveReceipt.create({ data: { ...save, revision: draft.revision, conflicted } });
        }
        return ok(answer(actor, content, draft, conflicted));
      }),
    ),
});

function answer(actor: Actor, sent: Content, draft: Draft, conflicted: boolean) {
  const content = veiledFor(actor, draft.content);
  return {
    revision: draft.revision,
    /** The draft at that revision, when it is not what was sent. */
    merged: dequal(content, sent) ? null : content,
    conflicted,
  };
}
