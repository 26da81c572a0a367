import type { Actor } from "../actor/actor";
import { db } from "../database/client";
import { actorOf, WITH_ACTORS } from "../token/stored-token";

/** Whoever started a job, with what they may do now. */
export async function jobActor({ id, actor }: { id: string; actor: Actor }): Promise<Actor> {
  if (actor.kind !== "token") return { ...actor, jobId: id };
  const where = { id: actor.id };
  const token = await db().apiToken.findUniqueOrThrow({ where, include: WITH_ACTORS });
  return { ...actorOf(token), jobId: id };
}
