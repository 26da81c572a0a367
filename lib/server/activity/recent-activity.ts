import { type AuditEvent, auditEventSchema } from "@/lib/design/audit-event";
import type { DesignAddress } from "@/lib/design/design-kind";
import { studioMode } from "../account/studio-mode";
import { type Actor, may } from "../actor/actor";
import { db } from "../database/client";
import { selectLatestEvents } from "../database/event-queries";
import { whileUnchanged } from "../database/while-unchanged";
import { shownName } from "../share/shown-name";

/** A run of one person's like events, such as the saves of one sitting or the files of one import. */
export interface Activity {
  id: number;
  /** Null for the reader of a studio that has no team. */
  who: string | null;
  event: AuditEvent;
  at: Date;
  /** The latest design of the run, and how many others it touched. */
  design: DesignAddress | null;
  others: number;
}

const EVENTS_READ = 2_000;
const BURST_MS = 5_000;
const FOR_OWNERS = ["member.", "invitation."];

const readRuns = whileUnchanged(async (hidden: string[], limit: number) => {
  const rows = await selectLatestEvents(db(), hidden, EVENTS_READ);
  const runs: { first: (typeof rows)[number]; since: Date; designIds: Set<string | null> }[] = [];
  for (const row of rows) {
    const run = runs.findLast(
      ({ first }) =>
        first.actorId === row.actorId && first.action === row.action && first.detail === row.detail,
    );
    // Work on many designs interleaves its events: imported, built, adopted, imported, …
    const inBurst = run && run.since.getTime() - row.createdAt.getTime() < BURST_MS;
    if (run && (run === runs.at(-1) || inBurst)) {
      run.designIds.add(row.designId);
      run.since = row.createdAt;
    } else if (runs.length < limit) {
      runs.push({ first: row, since: row.createdAt, designIds: new Set([row.designId]) });
    } else {
      break;
    }
  }
  return runs;
});

export async function recentActivity(reader: Actor, limit: number): Promise<Activity[]> {
  const runs = await readRuns(["job.", ...(may(reader, "administer") ? [] : FOR_OWNERS)], limit);
  const designs = await db().design.findMany({
    where: { id: { in: runs.flatMap(({ first }) => first.designId ?? []) } },
    select: { id: true, kind: true, slug: true },
  });
  const actors = await db().actor.findMany({
    where: { id: { in: runs.map(({ first }) => first.actorId) } },
  });
  const named = actors.filter(({ id }) => studioMode().isTeam || id !== reader.id);
  const names = new Map(named.map((actor) => [actor.id, shownName(actor)]));
  return runs.map(({ first, designIds }) => ({
    id: first.id,
    who: names.get(first.actorId) ?? null,
    event: auditEventSchema.parse({ action: first.action, ...JSON.parse(first.detail) }),
    at: first.createdAt,
    design: designs.find(({ id }) => id === first.designId) ?? null,
    others: designIds.size - 1,
  }));
}
