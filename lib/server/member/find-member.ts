import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

const PRESENT = { kind: "person", removedAt: null } as const;

export async function findMember(db: Db, id: string): Promise<Result<Actor>> {
  const member = await db.actor.findUnique({ where: { id, ...PRESENT } });
  return member ? ok(member) : fail("not_found", "There is no such member.", "Reload the list.");
}

/** Asked after a change and in its transaction, so that two owners cannot each remove the other. */
export async function requireOwner(tx: Db): Promise<Result<null>> {
  return (await tx.actor.count({ where: { role: "owner", ...PRESENT } })) > 0
    ? ok(null)
    : fail("conflict", "The studio would have no owner.", "Make someone else an owner first.");
}
