import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Prisma } from "../database/generated/client";
import { type ListedToken, listedToken, WITH_ACTORS } from "./stored-token";

/** Revokes those that fit, and gives them. Their actors stay, to name what they did. */
export async function endTokens(
  tx: Db,
  actor: Actor,
  which: Prisma.ApiTokenWhereInput,
): Promise<ListedToken[]> {
  const where = { ...which, revokedAt: null };
  const revokedAt = new Date();
  const stored = await tx.apiToken.findMany({ where, include: WITH_ACTORS });
  const ended = stored.map((token) => listedToken({ ...token, revokedAt }));
  for (const { name, scopes } of ended) {
    await recordEvent(tx, actor, null, { action: "token.revoked", name, scopes });
  }
  await tx.apiToken.updateMany({ where, data: { revokedAt } });
  return ended;
}
