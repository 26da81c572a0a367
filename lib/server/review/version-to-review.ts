import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { type Db, db } from "../database/client";
import type { Version } from "../database/generated/client";
import type { Design } from "../design/find-design";
import { beginEvaluation } from "../evaluation/begin-evaluation";
import { versionOfDraft } from "../version/find-version";
import { insertVersion } from "../version/insert-version";

/** The version that holds the draft, built if need be. */
export async function versionToReview(
  tx: Db,
  actor: Actor,
  design: Design,
): Promise<Result<Version>> {
  const { hash } = await tx.draft.findUniqueOrThrow({ where: { designId: design.id } });
  if (await tx.version.count({ where: { hash, liveOf: { id: design.id } } })) {
    const message = `The draft of ${design.slug} is the same as its live version.`;
    return fail("invalid", message, "There is nothing to review until it changes.");
  }
  const existing = await versionOfDraft(tx, design);
  if (existing && (await tx.releaseItem.count({ where: { versionId: existing.id } }))) {
    const message = `The draft of ${design.slug} is version ${existing.number}, which has been live.`;
    return fail("invalid", message, "It needs no review: make it live again under Versions.");
  }
  return ok(existing ?? (await insertVersion(tx, actor, design, "")));
}

/** A version that fails stays in review, where its findings show. A test is left as a job to run. */
export async function evaluateForReview(
  actor: Actor,
  design: Design,
  version: Version,
): Promise<Result<{ jobId: string | null }>> {
  const latest = await db().evaluation.findFirst({
    where: { versionId: version.id },
    orderBy: { id: "desc" },
    select: { verdict: true },
  });
  return latest?.verdict === "pass" ? ok({ jobId: null }) : beginEvaluation(actor, design, version);
}
