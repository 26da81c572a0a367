import { z } from "zod";
import type { Outcome } from "@/lib/design/job";
import { summarise } from "@/lib/design/kinds";
import { contentSchema } from "@/lib/formats/content";
import { describeFailure, ok } from "@/lib/result";
import { allSavedLike } from "@/lib/ship/drift-text";
import { recordEvent, recordEvents } from "../activity/record-event";
import { type Actor, may } from "../actor/actor";
import { type Db, transaction } from "../database/client";
import { filesHash, parseContent, storeContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { insertDesigns } from "../design/insert-design";
import { mergeIntoDraft } from "../draft/merge-into-draft";
import { readDraft } from "../draft/read-draft";
import { replaceDraft } from "../draft/replace-draft";
import { trackImports } from "../link/track-imports";
import { adoptDesigns } from "../release/adopt-designs";
import { defineUseCase, forbidden } from "../use-case";
import { type ImportStep, importStepSchema } from "./import-step";

const RESULTS = { create: "created", update: "updated", unchanged: "unchanged" } as const;

/** Carries out a batch of planned steps in one transaction. */
export const applyImport = defineUseCase({
  permission: "edit",
  input: z.array(importStepSchema),
  run: (actor, steps) =>
    transaction(async (tx) => {
      if (steps.some(({ adopt }) => adopt) && !may(actor, "administer")) {
        return forbidden(actor, "administer");
      }
      const applied = await applySteps(tx, actor, steps);
      await trackImports(tx, actor, applied);
      const adoptable = applied.filter(({ step }) => step.adopt).map(({ design }) => design);
      const contents = new Map(applied.map(({ design, step }) => [design.id, step.content]));
      const refusals = await adoptDesigns(tx, actor, adoptable, contents);
      const outcomes = applied.map(({ design, result, notes }): Outcome => {
        const refusal = refusals.get(design.id);
        const more = refusal ? [`Not adopted. ${describeFailure(refusal)}`] : [];
        return { slug: design.slug, result, notes: [...notes, ...more] };
      });
      return ok(outcomes);
    }),
});

type Applied = Omit<Outcome, "slug"> & { design: Design };

/** Gives them in the order of the steps. The new designs are stored together, which is far quicker. */
async function applySteps(
  tx: Db,
  actor: Actor,
  steps: readonly ImportStep[],
): Promise<(Applied & { step: ImportStep })[]> {
  const known = await tx.design.findMany({
    where: {
      OR: [
        { id: { in: steps.map(({ designId }) => designId) } },
        {
          sourcePath: { in: steps.map(({ sourcePath }) => sourcePath) },
          importedHash: { in: steps.map(({ content }) => filesHash(content)) },
        },
      ],
    },
    omit: { importedContent: true },
  });
  const applied = new Map<ImportStep, Applied>();
  const fresh: ImportStep[] = [];
  for (const step of steps) {
    const stored = known.find(({ id }) => id === step.designId);
    const same = stored ? undefined : known.find((design) => isImportOf(design, step));
    if (stored) applied.set(step, await reimport(tx, actor, step, stored));
    else if (same) applied.set(step, { design: same, result: "unchanged", notes: [] });
    else fresh.push(step);
  }

  const created = await insertDesigns(
    tx,
    fresh.map((step) => ({
      content: step.content,
      origin: { id: step.designId, slug: step.slug, ...originOf(step) },
    })),
  );
  const event = { action: "design.imported" } as const;
  await recordEvents(
    tx,
    actor,
    created.map(({ id }) => ({ designId: id, event })),
  );
  for (const [index, design] of created.entries()) {
    const step = fresh[index];
    if (step) applied.set(step, { design, result: "created", notes: step.notes });
  }
  return steps.flatMap((step) => {
    const done = applied.get(step);
    return done ? { ...done, step } : [];
  });
}

type Imported = Design & { sourcePath: string | null; importedHash: string | null };

/** Another import of the same file may have run since this one was planned. */
function isImportOf(design: Imported, { sourcePath, content }: ImportStep): boolean {
  if (design.archivedAt !== null || design.sourcePath !== sourcePath) return false;
  return design.importedHash === filesHash(content);
}

function originOf({ sourcePath, content }: ImportStep) {
  return {
    sourcePath,
    importedContent: storeContent(content).json,
    importedHash: filesHash(content),
    importedName: summarise(content).name,
  };
}

async function reimport(
  tx: Db,
  actor: Actor,
  step: ImportStep,
  stored: Imported,
): Promise<Applied> {
  const { designId: id, sourcePath } = step;
  const notes = [...step.notes];
  const design: Design = stored;
  const result = RESULTS[step.action];
  const isNewText = stored.importedHash !== filesHash(step.content);
  // A file dropped into the browser has no folder, and must not make a design forget a full path.
  const path = sourcePath.includes("/") ? sourcePath : (stored.sourcePath ?? sourcePath);
  if (step.action === "create" || (!isNewText && path === stored.sourcePath)) {
    return { design, result, notes };
  }

  if (step.action === "update" && isNewText) {
    notes.push(...(await updateDraft(tx, actor, design, step)));
  }
  // Also when the draft stays as it is: the next import is matched and merged against this one.
  await tx.design.update({
    where: { id },
    data: isNewText ? { ...originOf(step), sourcePath: path } : { sourcePath: path },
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
): Promise<string[]> {
  const { importedContent: lastImported } = await tx.design.findUniqueOrThrow({
    where: { id: design.id },
    select: { importedContent: true },
  });
  if (replaces || !lastImported) {
    const { sidecar } = (await readDraft(tx, design)).content;
    const next = contentSchema.parse({ ...content, sidecar });
    const note = "Kept before an import replaced it";
    await replaceDraft(tx, actor, design, next, note);
    return [];
  }
  const base = parseContent(lastImported);
  const { content: draft } = await readDraft(tx, design);
  // Against an edited draft, a file that was only re-saved would clash on every edited line.
  const edit =
    filesHash(draft) === filesHash(base)
      ? { base, incoming: content }
      : { base: allSavedLike(base, draft), incoming: allSavedLike(content, draft) };
  const { conflicted } = await mergeIntoDraft(tx, actor, design, edit);
  return conflicted ? ["The same lines were edited here too. Its page shows both texts."] : [];
}
