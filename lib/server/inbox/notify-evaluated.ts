import type { Notice } from "@/lib/people/notice";
import type { Verdict } from "@/lib/release/stage";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Version } from "../database/generated/client";
import { openReviewOf, participantsOf } from "../review/find-review";
import { notify } from "./notify";

/** Tells the version's author and the people of its review. Called once the evaluation is stored. */
export async function notifyEvaluated(
  tx: Db,
  actor: Actor,
  version: Version,
  verdict: Verdict | null,
): Promise<void> {
  const { id: versionId, designId, authorId } = version;
  const notice: Notice = { kind: "evaluated", version: version.number, verdict };
  const told = new Set([authorId]);
  const review = await openReviewOf(tx, designId);
  if (review?.version.id === versionId) {
    // Putting a version up evaluates it, and a pass adds nothing to the request itself.
    const isFirst = (await tx.evaluation.count({ where: { versionId } })) === 1;
    if (!isFirst || verdict !== "pass") for (const id of participantsOf(review)) told.add(id);
  }
  await notify(tx, actor, told, designId, notice);

  // Whoever started a job may have left it. Its passes arrive read, as there can be hundreds.
  if (actor.jobId === undefined || !told.has(actor.id)) return;
  await tx.notification.create({
    data: {
      recipientId: actor.id,
      senderId: actor.id,
      designId,
      notice: JSON.stringify(notice),
      readAt: verdict === "pass" ? new Date() : null,
    },
  });
}
