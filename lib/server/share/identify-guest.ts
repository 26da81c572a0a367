import { hashSecret } from "../account/random-secret";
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
  const guest = await db().actor.findFirst({
    where: { guest: { secretHash: hashSecret(secret), linkId: id } },
    select: { id: true, name: true },
  });
  return { ...NOBODY, ...guest, link };
}
