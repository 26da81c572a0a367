import { dequal } from "dequal";
import { z } from "zod";
import { applyDraftEdit, draftEditSchema } from "@/lib/design/draft-edit";
import type { Outcome } from "@/lib/design/job";
import { fail, ok, type Result } from "@/lib/result";
import { quote } from "@/lib/rules/wording";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { nameIsUnused } from "../design/free-name";
import { fitsLimits } from "../draft/fits-limits";
import { readRevision } from "../draft/read-draft";
import { recordSave } from "../draft/record-save";
import { replaceDraft } from "../draft/replace-draft";
import { writeDraft } from "../draft/write-draft";
import { readRuleSettings } from "../settings/read-rule-settings";
import { defineUseCase } from "../use-case";

const MOVED_ON = fail(
  "conflict",
  "Its draft was edited meanwhile, so it is left as it is.",
  "Ask for the change again.",
);

/** Makes one edit of a job to the revision that it was asked of. Safe to repeat. */
export const editDraft = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), revision: z.int(), edit: draftEditSchema }),
  run: (actor, { slug, revision: base, edit }) =>
    transaction(async (tx): Promise<Result<Outcome>> => {
      const found = await findUnarchived(tx, slug);
      if (!found.ok) return found;
      const design = found.value;
      const before = await readRevision(tx, design, base);
      if (!before) return MOVED_ON;
      const edited = applyDraftEdit(before.content, edit, await readRuleSettings(tx));
      if (!edited.ok) return edited;
      const content = edited.value;
      if (dequal(content, before.content)) return ok({ slug, result: "unchanged", notes: [] });

      const revision = base + 1;
      const notes = edit.kind === "rename" ? [`Its draft is now named ${quote(edit.name)}.`] : [];
      const outcome: Outcome = { slug, result: "updated", notes, revision };
      const next = await readRevision(tx, design, revision);
      if (next) return dequal(next.content, content) ? ok(outcome) : MOVED_ON;
      if (edit.kind === "rename") {
        const free = await nameIsUnused(tx, design, edit.name);
        if (!free.ok) return free;
      }
      const fits = fitsLimits(content);
      if (!fits.ok) return fits;
      // Only a fix rewrites what the author wrote, and revisions are not kept for ever.
      if (edit.kind === "fix") await replaceDraft(tx, actor, design, content, "Kept before a fix");
      else await writeDraft(tx, design, content, revision);
      await recordSave(tx, actor, design.id);
      return ok(outcome);
    }),
});
