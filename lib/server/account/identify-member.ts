import { type Actor, NOBODY } from "../actor/actor";
import { db } from "../database/client";

export async function identifyMember(headers: Pick<Headers, "get">): Promise<Actor> {
  const cookie = headers.get("cookie");
  if (!cookie) return NOBODY;
  const session = await (await import("./sessions")).findSession(cookie);
  if (!session) return NOBODY;
  const member = await db().actor.findUnique({
    where: { id: session.userId, removedAt: null },
    select: { id: true, kind: true, role: true, name: true },
  });
  return member ? { ...member, sessionId: session.id } : NOBODY;
}
