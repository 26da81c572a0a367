import type { Db } from "../database/client";

/** These actors, and whoever made the tokens among them: a token's work is its maker's. */
export async function withMakers(db: Db, actorIds: readonly string[]): Promise<Set<string>> {
  const tokens = await db.apiToken.findMany({
    where: { id: { in: [...actorIds] } },
    select: { makerId: true },
  });
  return new Set([...actorIds, ...tokens.map(({ makerId }) => makerId)]);
}
