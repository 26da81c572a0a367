import { fail, ok, type Result } from "@/lib/result";
import { type Hold, holdOf } from "@/lib/review/tally";
import type { Db } from "../database/client";
import type { Design } from "../design/find-design";
import type { VersionMark } from "./find-authors";
import { readApproval } from "./read-approval";

const REMEDIES: Record<Hold["cause"], string> = {
  "too-few-members": "An owner can invite more people, or lower the policy in Settings.",
  changes: "Answer it in the review, and ask for a new decision.",
  approvals: "Have it reviewed in the studio.",
};

/** A version that has been live needs no new approval, so that a bad release can be undone at once. */
export async function meetsPolicy(
  tx: Db,
  design: Design,
  version: VersionMark,
): Promise<Result<void>> {
  const approval = await readApproval(tx, design.id, version.number);
  const hold = approval && holdOf(approval.tally);
  if (!hold || (await tx.releaseItem.count({ where: { versionId: version.id } })))
    return ok(undefined);
  const message = `Version ${version.number} of ${design.slug} ${hold.phrase}.`;
  return fail("not_approved", message, REMEDIES[hold.cause]);
}
