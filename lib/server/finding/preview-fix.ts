import { z } from "zod";
import { fixDesign } from "@/lib/design/fix-design";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { findDesign } from "../design/find-design";
import { readDraft } from "../draft/read-draft";
import { readRuleSettings } from "../settings/read-rule-settings";
import { defineUseCase } from "../use-case";

/** A draft, and what fixing would make of it. Stores nothing. */
export const previewFix = defineUseCase({
  permission: "read",
  input: z.object({ slug: z.string(), rule: z.string().optional() }),
  async run(_actor, { slug, rule }) {
    const design = await findDesign(db(), slug);
    if (!design.ok) return design;
    const { content } = await readDraft(db(), design.value);
    return ok({ before: content, after: fixDesign(content, await readRuleSettings(db()), rule) });
  },
});
