import { identifyMember } from "../account/identify-member";
import { hashSecret } from "../account/random-secret";
import { sessionCookie } from "../account/session-cookie";
import { type Actor, type LinkScope, NOBODY } from "../actor/actor";
import { db } from "../database/client";
import { guestSecretIn } from "./guest-cookie";
import { LINK_LIFE, stateOf } from "./link-state";

/** Whoever holds a link that is not open is nobody, so that nothing can tell them why. */
export async function identifyGuest(token: string, headers: Pick<Headers, "get">): Promise<Actor> {
  const found = await db().shareLink.findUnique({
    where: { token },
    select: { id: true, designId: true, version: true, access: true, ...LINK_LIFE },
  });
  if (!found || stateOf(found) !== "open") return NOBODY;
  const { id, designId, version, access } = found;
  const link: LinkScope = { id, designId, version, access };

  const secret = guestSecretIn(headers);
  if (!secret) return { ...NOBODY, link };
  const guest = await db().guest.findFirst({
    where: { secretHash: hashSecret(secret), linkId: id },
    select: { memberId: true, actor: { select: { id: true, name: true } } },
  });
  if (guest && guest.memberId === null) await noteMember(guest.actor.id, headers);
  return { ...NOBODY, ...guest?.actor, link };
}

/** It gives the guest no right. It only stops the member approving what they wrote as one. */
async function noteMember(actorId: string, headers: Pick<Headers, "get">): Promise<void> {
  if (!headers.get("cookie")?.includes(sessionCookie().name)) return;
  const { id: memberId } = await identifyMember(headers);
  if (memberId !== NOBODY.id) await db().guest.update({ where: { actorId }, data: { memberId } });
}
