import { traitsOf } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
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
      texts.set(id, { draft: textOf(draft.content), file: textOf(content) });
    }
    const files = steps.map(({ designId, sourcePath, slug, action, notes, content }) => ({
      path: sourcePath,
      slug,
      action,
      notes,
      texts: texts.get(designId) ?? null,
      kind: content.kind,
      format: content.format,
      errors: traitsOf(content)
        .check(content, { settings })
        .filter(({ severity }) => severity === "error")
        .map(({ start, message }) => ({ line: start.line, message })),
    }));
    return ok({ files, errors, skipped });
  },
});

/** A bundle is compared as one text, each file under its path. */
function textOf({ files }: Content): string {
  if (files.length === 1) return files[0].text;
  return files.map(({ path, text }) => `==> ${path} <==\n${text}`).join("\n");
}
