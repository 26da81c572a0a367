import { z } from "zod";
import { draftEditSchema } from "@/lib/design/draft-edit";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { selectDraftHits } from "../database/finding-queries";
import { insertJob } from "../job/insert-job";
import { defineUseCase } from "../use-case";

/** Queues an edit for each of many drafts. Nothing live changes. */
export const startEdits = defineUseCase({
  permission: "edit",
  input: z.object({
    edits: z
      .array(
        z.object({
          slug: z.string(),
          /** The revision that was previewed. Left out, it is the present one. */
          revision: z.int().optional(),
          edit: draftEditSchema,
        }),
      )
      .min(1),
  }),
  run: (actor, { edits }) =>
    transaction(async (tx) => {
      const drafts = await selectDraftHits(
        tx,
        edits.map(({ slug }) => slug),
      );
      const present = new Map(drafts.map(({ slug, revision }) => [slug, revision]));
      const inputs = edits.map(({ slug, revision = present.get(slug) ?? 0, edit }) => ({
        slug,
        revision,
        edit,
      }));
      return ok({ jobId: await insertJob(tx, actor, "edit", inputs) });
    }),
});
