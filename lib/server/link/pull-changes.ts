import { z } from "zod";
import { batchesOf } from "@/lib/batches";
import { fail, ok, type Result } from "@/lib/result";
import type { Pulled } from "@/lib/ship/drift";
import type { Target } from "@/lib/ship/target";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import { findDesign } from "../design/find-design";
import { withTargetLock } from "../install/with-target-lock";
import { insertJob } from "../job/insert-job";
import { findTarget } from "../target/find-target";
import { defineUseCase } from "../use-case";
import { planNewFiles } from "./plan-new-files";
import { hasMoved, pullInstallation } from "./pull-installation";
import { surveyTarget } from "./survey-target";

interface Pull {
  pulled: Pulled[];
  /** The import of the new files, if there are any. */
  jobId: string | null;
}

/** People's saves get their turn between batches. */
const BATCH_SIZE = 25;

/** Merges what changed on disk into the drafts, and queues the import of new files. Writes no file. */
export const pullChanges = defineUseCase({
  permission: "edit",
  input: z.object({
    target: z.string(),
    /** With neither, everything is pulled. A tracked file brings the others of its installation. */
    slugs: z.array(z.string()).optional(),
    paths: z.array(z.string()).optional(),
  }),
  async run(actor, input): Promise<Result<Pull>> {
    const found = await findTarget(db(), input.target);
    if (!found.ok) return found;
    const target = found.value;
    if (target.kind === "gateway") {
      const remedy = "Copy the change into the draft, or install again to replace it.";
      return fail("invalid", "Changes cannot be pulled from a gateway.", remedy);
    }
    const ids = new Set<string>();
    for (const slug of input.slugs ?? []) {
      const design = await findDesign(db(), slug);
      if (!design.ok) return design;
      ids.add(design.value.id);
    }
    const { slugs, paths } = input;
    return withTargetLock(target, () =>
      pull(actor, target, slugs || paths ? { ids, paths } : null),
    );
  },
});

async function pull(
  actor: Actor,
  target: Target,
  only: { ids: ReadonlySet<string>; paths: readonly string[] | undefined } | null,
): Promise<Result<Pull>> {
  const survey = await surveyTarget(db(), target);
  if (!survey.ok) return survey;

  const isAsked = (files: readonly { path: string }[]): boolean =>
    !only || files.some(({ path }) => only.paths?.includes(path));
  const rows = survey.value.rows.filter(
    (row) => hasMoved(row) && (only?.ids.has(row.design.id) || isAsked(row.compared)),
  );
  const pulled: Pulled[] = [];
  for (const batch of batchesOf(rows, BATCH_SIZE)) {
    await transaction(async (tx) => {
      for (const row of batch) {
        const outcome = await pullInstallation(tx, actor, target, row);
        if (outcome) pulled.push({ slug: row.design.slug, kind: row.design.kind, ...outcome });
      }
      return ok(undefined);
    });
  }

  const added = survey.value.untracked.filter(({ files }) => isAsked(files));
  const steps = await planNewFiles(db(), target, survey.value, added, false);
  if (steps.length === 0) return ok({ pulled, jobId: null });
  return transaction(async (tx) =>
    ok({ pulled, jobId: await insertJob(tx, actor, "import", steps) }),
  );
}
