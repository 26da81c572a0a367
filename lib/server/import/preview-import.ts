import { KINDS } from "@/lib/design/kinds";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { readDraft } from "../draft/read-draft";
import { readRuleSettings } from "../settings/read-rule-settings";
import { defineUseCase } from "../use-case";
import { importInputSchema, planImport } from "./plan-import";

/** What would be created, changed or refused, and why. */
export const previewImport = defineUseCase({
  permission: "edit",
  input: importInputSchema,
  async run(_actor, input) {
    const { steps, errors, skipped } = await planImport(db(), input);
    const settings = await readRuleSettings(db());
    const texts = new Map<string, { draft: string; file: string }>();
    for (const { designId: id, content } of steps.filter(({ action }) => action === "update")) {
      const draft = await readDraft(db(), { id });
      texts.set(id, { draft: draft.content.files[0].text, file: content.files[0].text });
    }
    const files = steps.map(({ designId, sourcePath, slug, action, notes, content }) => ({
      path: sourcePath,
      slug,
      action,
      notes,
      texts: texts.get(designId) ?? null,
      format: content.format,
      errors: KINDS.agent
        .check(content, { settings })
        .filter(({ severity }) => severity === "error")
        .map(({ start, message }) => ({ line: start.line, message })),
    }));
    return ok({ files, errors, skipped });
  },
});
