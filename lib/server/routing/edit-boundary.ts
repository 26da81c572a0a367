import { z } from "zod";
import { changeContent, readContent } from "@/lib/formats/agent-content";
import { fail, ok } from "@/lib/result";
import { boundaryEditSchema } from "@/lib/routing/boundary";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { findUnarchived } from "../design/find-design";
import { fitsLimits } from "../draft/fits-limits";
import { mergeIntoDraft } from "../draft/merge-into-draft";
import { readDraft } from "../draft/read-draft";
import { defineUseCase } from "../use-case";

/** Sets what a draft asks of one neighbour. With no topic and no prompt, it asks nothing more. */
export const editBoundary = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), edit: boundaryEditSchema }),
  run: (actor, { slug, edit }) =>
    transaction(async (tx) => {
      const found = await findUnarchived(tx, slug);
      if (!found.ok) return found;
      const design = found.value;
      const { content: base } = await readDraft(tx, design);
      if (base.kind !== "agent") {
        return fail("invalid", `${slug} is a team, which has no neighbours.`, "Name an agent.");
      }
      const others = readContent(base).agent.boundaryEdits.filter(({ id }) => id !== edit.id);
      const isEmpty = edit.topic === "" && edit.prompts.length === 0;
      const incoming = changeContent(base, { boundaryEdits: isEmpty ? others : [...others, edit] });
      const fits = fitsLimits(incoming);
      if (!fits.ok) return fits;
      const { draft } = await mergeIntoDraft(tx, actor, design, { base, incoming });
      await recordEvent(tx, actor, design.id, { action: "draft.saved" });
      return ok({ revision: draft.revision });
    }),
});
