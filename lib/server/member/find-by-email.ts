import { fail, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";

/** For the command line, where whoever holds the data folder may act as any member. */
export async function findByEmail(db: Db, address: string): Promise<Result<Actor>> {
  const email = address.trim().toLowerCase();
  const user = await db.user.findUnique({ where: { email }, include: { actor: true } });
  if (user) return ok(user.actor);
  return fail("not_found", `No member signs in as ${email}.`, "Look under Settings, Members.");
}
