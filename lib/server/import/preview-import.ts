import { traitsOf } from "@/lib/design/kinds";
import type { Content } from "@/lib/formats/content";
import { ok } from "@/lib/result";
import type { RuleSettings } from "@/lib/rules/settings";
import { db } from "../database/client";
import { readDraft } from "../draft/read-draft";
import { readRuleSettings } from "../settings/read-rule-settings";
import { defineUseCase } from "../use-case";
import type { ImportStep } from "./import-step";
import { importInputSchema, planImport } from "./plan-import";

/** What would be created, changed or refused, and why. */
export const previewImport = defineUseCase({
  permission: "edit",
  input: importInputSchema,
  async run(_actor, input) {
    const { steps, errors, skipped } = await planImport(db(), input);
    const settings = await readRuleSettings(db());
    const files = [];
    for (const step of steps) files.push(await previewStep(step, settings));
    return ok({ files, errors, skipped });
  },
});

async function previewStep(
  { designId: id, sourcePath, slug, action, notes, content }: ImportStep,
  settings: RuleSettings,
) {
  const draft = action === "update" ? await readDraft(db(), { id }) : null;
  return {
    path: sourcePath,
    slug,
    action,
    notes,
    texts: draft && { draft: textOf(draft.content), file: textOf(content) },
    kind: content.kind,
    format: content.format,
    errors: traitsOf(content)
      .check(content, { settings })
      .filter(({ severity }) => severity === "error")
      .map(({ start, message }) => ({ line: start.line, message })),
  };
}

/** A bundle is compared as one text, each file under its path. */
function textOf({ files }: Content): string {
  if (files.length === 1) return files[0].text;
  return files.map(({ path, text }) => `==> ${path} <==\n${text}`).join("\n");
}
