import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { notify } from "../inbox/notify";
import type { VersionMark } from "./find-authors";
import { openReviewOf, participantsOf } from "./find-review";

/** Ends the design's review, unless what was published is older than what it is about. */
export async function endPublishedReview(
  tx: Db,
  actor: Actor,
  { designId, number: version }: VersionMark,
): Promise<void> {
  const review = await openReviewOf(tx, designId);
  if (!review || version < review.version.number) return;
  const { id } = review;
  await tx.review.update({ where: { id }, data: { ending: "published", endedAt: new Date() } });
  await notify(tx, actor, participantsOf(review), designId, {
    kind: "published",
    review: id,
    version,
  });
}
