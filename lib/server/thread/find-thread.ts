import { fail, ok, type Result } from "@/lib/result";
import { type Anchor, anchorSchema } from "@/lib/threads/anchor";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import { type Design, findUnarchived } from "../design/find-design";

export interface StoredThread {
  id: string;
  design: Design;
  anchor: Anchor;
  isResolved: boolean;
}

/** A guest has only the threads that were started at their own link. */
export function visibleTo(actor: Actor, design: Design): { designId: string; linkId?: string } {
  return { designId: design.id, ...(actor.link && { linkId: actor.link.id }) };
}

export function parseAnchor(stored: string): Anchor {
  return anchorSchema.parse(JSON.parse(stored));
}

/** A thread to write in. One that the actor may not read is answered like one that never was. */
export async function findThread(
  db: Db,
  actor: Actor,
  { slug, thread: id }: { slug: string; thread: string },
): Promise<Result<StoredThread>> {
  const design = await findUnarchived(db, slug);
  if (!design.ok) return design;
  const row = await db.thread.findFirst({ where: { id, ...visibleTo(actor, design.value) } });
  if (!row) return fail("not_found", "There is no such thread.", "Reload the page.");
  const isResolved = row.resolvedAt !== null;
  return ok({ id, design: design.value, anchor: parseAnchor(row.anchor), isResolved });
}
