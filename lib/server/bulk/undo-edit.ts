import { dequal } from "dequal";
import { z } from "zod";
import type { Outcome } from "@/lib/design/job";
import { mergeContent } from "@/lib/release/merge-content";
import { fail, ok, type Result } from "@/lib/result";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { readDraft, readRevision } from "../draft/read-draft";
import { recordSave } from "../draft/record-save";
import { writeDraft } from "../draft/write-draft";
import { defineUseCase } from "../use-case";

const OVERTAKEN = fail(
  "conflict",
  "Later edits have changed the same text, so it is left as it is.",
  "Change it back in its editor, or restore a version.",
);

/** Takes one revision's change out of a draft, and keeps every edit made since. Safe to repeat. */
export const undoEdit = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), revision: z.int() }),
  run: (actor, { slug, revision }) =>
    transaction(async (tx): Promise<Result<Outcome>> => {
      const found = await findUnarchived(tx, slug);
      if (!found.ok) return found;
      const design = found.value;
      const before = await readRevision(tx, design, revision - 1);
      const after = await readRevision(tx, design, revision);
      if (!before || !after) return OVERTAKEN;
      const draft = await readDraft(tx, design);
      const { ours: content, clean } = mergeContent(after.content, draft.content, before.content);
      if (!clean) return OVERTAKEN;
      if (dequal(content, draft.content)) return ok({ slug, result: "unchanged", notes: [] });
      await writeDraft(tx, design, content, draft.revision + 1);
      await recordSave(tx, actor, design.id);
      return ok({ slug, result: "updated", notes: [] });
    }),
});
