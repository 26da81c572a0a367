import type { Db } from "../database/client";
import { memberAssisted } from "../mcp/mcp-actor";

/** These actors, and the members whose work theirs is: behind a token, a guest or an assistant. */
export async function withPeopleBehind(db: Db, actorIds: readonly string[]): Promise<Set<string>> {
  const among = { in: [...actorIds] };
  const tokens = await db.apiToken.findMany({ where: { id: among }, select: { makerId: true } });
  const guests = await db.guest.findMany({ where: { actorId: among }, select: { memberId: true } });
  return new Set([
    ...actorIds,
    ...tokens.map(({ makerId }) => makerId),
    ...guests.flatMap(({ memberId }) => memberId ?? []),
    ...actorIds.flatMap((id) => memberAssisted(id) ?? []),
  ]);
}
