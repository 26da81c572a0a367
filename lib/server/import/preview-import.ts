import { KINDS } from "@/lib/design/kinds";
import { ok } from "@/lib/result";
import { db } from "../database/client";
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
    const files = steps.map(({ sourcePath, slug, action, notes, content }) => ({
      path: sourcePath,
      slug,
      action,
      notes,
      format: content.format,
      errors: KINDS.agent
        .check(content, { settings })
        .filter(({ severity }) => severity === "error")
        .map(({ start, message }) => ({ line: start.line, message })),
    }));
    return ok({ files, errors, skipped });
  },
});
