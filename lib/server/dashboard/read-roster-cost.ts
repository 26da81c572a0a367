import { type RosterCost, rosterCost } from "@/lib/rules/roster-budget";
import type { Db } from "../database/client";
import { databaseFile } from "../database/location";
import { selectListings } from "../database/roster-queries";

let known: { asOf: string; cost: RosterCost } | undefined;

/** Remembered until the log tells of something other than a save, which never moves the roster. */
export async function readRosterCost(db: Db): Promise<RosterCost> {
  const last = await db.auditEvent.findFirst({
    where: { action: { not: "draft.saved" } },
    orderBy: { id: "desc" },
    select: { id: true },
  });
  const asOf = `${databaseFile()} ${last?.id}`;
  if (known?.asOf !== asOf) known = { asOf, cost: rosterCost(await selectListings(db)) };
  return known.cost;
}
