import { z } from "zod";
import type { Outcome } from "@/lib/design/job";
import { ok } from "@/lib/result";
import { transaction } from "../database/client";
import { findDesign } from "../design/find-design";
import { defineUseCase } from "../use-case";
import { indexDraft } from "./index-draft";
import { readDraft } from "./read-draft";

/** Counts findings again, after the rules have changed. No content changes. */
export const recheckDrafts = defineUseCase({
  permission: "edit",
  input: z.array(z.object({ slug: z.string() })),
  run: (_actor, items) =>
    transaction(async (tx) => {
      const outcomes: Outcome[] = [];
      for (const { slug } of items) {
        const design = await findDesign(tx, slug);
        if (!design.ok) return design;
        await indexDraft(tx, design.value, await readDraft(tx, design.value));
        outcomes.push({ slug, result: "unchanged", notes: [] });
      }
      return ok(outcomes);
    }),
});
