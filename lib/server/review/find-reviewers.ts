import type { Person } from "@/lib/review/tally";
import { may } from "../actor/actor";
import type { Db } from "../database/client";

/** The present members whose role lets them review. */
export async function findReviewers(db: Db): Promise<Person[]> {
  const members = await db.actor.findMany({ where: { kind: "person", removedAt: null } });
  return members
    .filter((member) => may(member, "review"))
    .map(({ id, name }) => ({ id, name }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
