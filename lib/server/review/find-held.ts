import { holdOf } from "@/lib/review/tally";
import type { Db } from "../database/client";
import type { DesignRow } from "../database/design-queries";
import { readRequiredApprovals } from "../settings/read-policy";
import { readApproval } from "./read-approval";

/** The ids of those designs that have passed, and that the policy keeps from being published. */
export async function findHeld(db: Db, designs: readonly DesignRow[]): Promise<Set<string>> {
  const ready = designs.filter(({ stage }) => stage === "ready");
  if (ready.length === 0 || (await readRequiredApprovals(db)) === 0) return new Set();
  // A tally takes several queries, and a design that has never been in review needs none.
  const items = await db.reviewItem.findMany({
    select: { version: { select: { designId: true } } },
  });
  const reviewed = new Set(items.map(({ version }) => version.designId));
  const held = new Set<string>();
  for (const { id, latest } of ready) {
    const approval = reviewed.has(id) ? await readApproval(db, id, latest) : null;
    if (!approval || holdOf(approval.tally)) held.add(id);
  }
  return held;
}
