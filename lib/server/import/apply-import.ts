import { z } from "zod";
import type { Outcome } from "@/lib/design/job";
import { summarise } from "@/lib/design/kinds";
import { contentSchema } from "@/lib/formats/content";
import { describeFailure, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { type Actor, may } from "../actor/actor";
import { type Db, transaction } from "../database/client";
import { filesHash, parseContent, storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { insertDesign } from "../design/insert-design";
import { mergeIntoDraft } from "../draft/merge-into-draft";
import { readDraft } from "../draft/read-draft";
import { replaceDraft } from "../draft/replace-draft";
import { adoptDesign } from "../release/adopt-design";
import { defineUseCase, forbidden } from "../use-case";
import { type ImportStep, importStepSchema } from "./import-step";

const RESULTS = { create: "created", update: "updated", unchanged: "unchanged" } as const;

/** Carries out a batch of planned steps in one transaction. */
export const applyImport = defineUseCase({
  permission: "edit",
  input: z.array(importStepSchema),
  run: (actor, steps) =>
    transaction(async (tx) => {
      const outcomes: Outcome[] = [];
      for (const step of steps) {
        if (step.adopt && !may(actor, "administer")) return forbidden(actor, "administer");
        const { design, result, notes } = await applyStep(tx, actor, step);
        const adoption = step.adopt ? await adoptDesign(tx, actor, design) : null;
        if (adoption?.ok === false) notes.push(`Not adopted. ${describeFailure(adoption.error)}`);
        outcomes.push({ slug: design.slug, result, notes });
      }
      return ok(outcomes);
    }),
});

async function applyStep(
  tx: Db,
  actor: Actor,
  step: ImportStep,
): Promise<Omit<Outcome, "slug"> & { design: Design }> {
  const { designId: id, slug, sourcePath, content } = step;
  const notes = [...step.notes];
  const origin = {
    sourcePath,
    importedContent: storeContent(content).json,
    importedHash: filesHash(content),
    importedName: summarise(content).name,
  };
  const stored = await tx.design.findUnique({ where: { id } });
  if (!stored) {
    // Another import of the same file may have run since this one was planned.
    const { importedHash } = origin;
    const same = await tx.design.findFirst({
      where: { sourcePath, importedHash, archivedAt: null },
    });
    if (same) return { design: same, result: "unchanged", notes: [] };
    const design = await insertDesign(tx, content, { id, slug, ...origin });
    await recordEvent(tx, actor, id, { action: "design.imported" });
    return { design, result: "created", notes };
  }

  const design: Design = stored;
  const result = RESULTS[step.action];
  const isNewText = stored.importedHash !== origin.importedHash;
  // A file dropped into the browser has no folder, and must not make a design forget a full path.
  const path = sourcePath.includes("/") ? sourcePath : (stored.sourcePath ?? sourcePath);
  if (step.action === "create" || (!isNewText && path === stored.sourcePath)) {
    return { design, result, notes };
  }

  if (step.action === "update" && isNewText) {
    notes.push(...(await updateDraft(tx, actor, design, step, stored.importedContent)));
  }
  // Also when the draft stays as it is: the next import is matched and merged against this one.
  await tx.design.update({
    where: { id },
    data: isNewText ? { ...origin, sourcePath: path } : { sourcePath: path },
    select: { id: true },
  });
  await recordEvent(tx, actor, id, { action: "draft.reimported" });
  return { design, result, notes };
}

/** Brings a changed file into the draft, and gives what the person should know of it. */
async function updateDraft(
  tx: Db,
  actor: Actor,
  design: Design,
  { content, replaces }: ImportStep,
  lastImported: string | null,
): Promise<string[]> {
  if (replaces || !lastImported) {
    const { sidecar } = (await readDraft(tx, design)).content;
    const next = contentSchema.parse({ ...content, sidecar });
    const note = "Kept before an import replaced it";
    await replaceDraft(tx, actor, design, next, note);
    return [];
  }
  const edit = { base: parseContent(lastImported), incoming: content };
  const { conflicted } = await mergeIntoDraft(tx, actor, design, edit);
  return conflicted ? ["The same lines were edited here too. Its page shows both texts."] : [];
}
