import type { Approval } from "@/lib/review/tally";
import type { Db } from "../database/client";
import { readRequiredApprovals } from "../settings/read-policy";
import { openReviewOf } from "./find-review";
import { findReviewers } from "./find-reviewers";
import { readTally } from "./read-tally";

/**
 * How a version stands with the design's review and the policy; null where there is neither.
 * With no number it is the version that the draft would become, which nobody has decided on.
 */
export async function readApproval(
  db: Db,
  designId: string,
  number: number | null,
): Promise<Approval | null> {
  const required = await readRequiredApprovals(db);
  const open = await openReviewOf(db, designId);
  if (required === 0 && !open) return null;
  const review = open ? { id: open.id, version: open.version.number } : null;
  if (number === null) {
    const possible = (await findReviewers(db)).length - 1;
    return { review, tally: { required, approvers: [], objectors: [], possible } };
  }
  const version = await db.version.findUniqueOrThrow({
    where: { designId_number: { designId, number } },
    omit: { content: true },
  });
  return { review, tally: (await readTally(db, version, open?.id)).tally };
}
