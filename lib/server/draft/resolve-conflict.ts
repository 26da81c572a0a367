import { z } from "zod";
import { mergeContent } from "@/lib/release/merge-content";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findUnarchived } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { readDraft } from "./read-draft";
import { replaceDraft } from "./replace-draft";
import { writeDraft } from "./write-draft";

/** Settles a conflict for one side. The record, and so the other side's text, stays. */
export const resolveConflict = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), id: z.string(), choice: z.enum(["kept", "incoming"]) }),
  shared: ({ slug }) => ({ slug, edition: "draft" }),
  run: (actor, { slug, id, choice }) =>
    transaction(async (tx) => {
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;
      const designId = design.value.id;
      const conflict = await tx.conflict.findFirst({ where: { id, designId, resolvedAt: null } });
      if (!conflict) {
        return fail("conflict", "This conflict is already settled.", "Reload to see the draft.");
      }

      if (choice === "incoming") {
        const { content, revision } = await readDraft(tx, design.value);
        const merged = mergeContent(
          parseContent(conflict.kept),
          content,
          parseContent(conflict.incoming),
        );
        // The clashing lines were edited again since, and the conflict does not hold that text.
        await (merged.clean
          ? writeDraft(tx, design.value, merged.theirs, revision + 1)
          : replaceDraft(
              tx,
              actor,
              design.value,
              merged.theirs,
              "Kept before settling a conflict",
            ));
      }
      await tx.conflict.update({ where: { id }, data: { resolvedAt: new Date() } });
      await recordEvent(tx, actor, designId, { action: "conflict.resolved" });
      return ok(undefined);
    }),
});
