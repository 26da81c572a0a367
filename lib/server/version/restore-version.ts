import { z } from "zod";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { parseContent } from "../database/stored-content";
import { findUnarchived } from "../design/find-design";
import { replaceDraft } from "../draft/replace-draft";
import { defineUseCase } from "../use-case";
import { findVersion } from "./find-version";

/** Copies a version into the draft. What is live does not change. */
export const restoreVersion = defineUseCase({
  permission: "edit",
  input: z.object({ slug: z.string(), version: z.number().int() }),
  run: (actor, { slug, version }) =>
    transaction(async (tx) => {
      const design = await findUnarchived(tx, slug);
      if (!design.ok) return design;
      const found = await findVersion(tx, design.value, version);
      if (!found.ok) return found;
      const content = parseContent(found.value.source ?? found.value.content);
      const note = `Kept before restoring version ${version}`;
      const replaced = await replaceDraft(tx, actor, design.value, content, note);
      await recordEvent(tx, actor, design.value.id, { action: "version.restored", version });
      return ok(replaced);
    }),
});
