import { z } from "zod";
import { importCases } from "@/lib/behaviour/files/import-cases";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { basisSchema, checkBasis } from "../design/check-basis";
import { findUnarchived } from "../design/find-design";
import { fitsLimits } from "../draft/fits-limits";
import { readDraft } from "../draft/read-draft";
import { recordSave } from "../draft/record-save";
import { writeDraft } from "../draft/write-draft";
import { defineUseCase } from "../use-case";

/** Adds a file's behaviour cases and trigger cases to the draft, and names the rows that it cannot use. */
export const addCases = defineUseCase({
  permission: "edit",
  input: z.object({
    slug: z.string(),
    basis: basisSchema.optional(),
    file: z.object({
      path: z.string(),
      bytes: z.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array, "The file has no bytes."),
    }),
  }),
  run: (actor, { slug, file, basis }) =>
    transaction(async (tx) => {
      const fresh = await checkBasis(tx, slug, basis);
      if (!fresh.ok) return fresh;
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;
      const draft = await readDraft(tx, design.value);
      const imported = importCases(draft.content, design.value.slug, file);
      if (!imported.ok) return imported;
      const { content, behaviour, triggers, unchanged, problems, ignored } = imported.value;
      if (content !== draft.content) {
        const fits = fitsLimits(content);
        if (!fits.ok) return fits;
        await writeDraft(tx, design.value, content, draft.revision + 1);
        await recordSave(tx, actor, design.value.id);
      }
      const shouldGet = triggers.filter(({ shouldTrigger }) => shouldTrigger).length;
      return ok({
        slug: design.value.slug,
        added: {
          behaviour: behaviour.length,
          shouldGet,
          shouldNotGet: triggers.length - shouldGet,
        },
        unchanged,
        problems,
        ignored,
      });
    }),
});
