import { randomBytes, randomUUID } from "node:crypto";
import { z } from "zod";
import { personNameSchema } from "@/lib/people/credentials";
import { fail, ok, type Result } from "@/lib/result";
import { hashSecret } from "../account/random-secret";
import { recordEvent } from "../activity/record-event";
import { type LinkScope, NOBODY } from "../actor/actor";
import { type Db, transaction } from "../database/client";
import { defineUseCase, forbidden } from "../use-case";
import { DEAD_LINK } from "./dead-link";
import { guestCookie } from "./guest-cookie";

export const GUEST_LIMITS = { atLink: 500, inWindow: 60 };
const WINDOW_MINUTES = 10;

/** Gives whoever holds a link a name to write under, and the cookie by which they keep it. */
export const joinAsGuest = defineUseCase({
  permission: "enter",
  input: z.object({ name: personNameSchema }),
  async run(actor, { name }) {
    const { link } = actor;
    if (!link) return DEAD_LINK;
    if (link.access === "view") return forbidden(actor, "comment");
    if (actor.id !== NOBODY.id) {
      return fail("conflict", `You are already here as ${actor.name}.`, "Reload the page.");
    }
    return transaction(async (tx) => {
      const room = await checkRoom(tx, link);
      if (!room.ok) return room;
      const secret = randomBytes(24).toString("base64url");
      const guest = { ...NOBODY, id: randomUUID(), name };
      await tx.actor.create({ data: guest });
      const { link: joined } = await tx.guest.create({
        data: { actorId: guest.id, linkId: link.id, secretHash: hashSecret(secret) },
        select: { link: { select: { token: true } } },
      });
      const { id, designId, access } = link;
      await recordEvent(tx, guest, designId, { action: "guest.joined", link: id, access });
      return ok({ cookie: { ...guestCookie(joined.token), value: secret } });
    });
  },
});

/** Counted for each link, so that one which has got out harms no other. */
async function checkRoom(tx: Db, { id: linkId, designId }: LinkScope): Promise<Result<void>> {
  if ((await tx.guest.count({ where: { linkId } })) >= GUEST_LIMITS.atLink) {
    const message = `A link takes at most ${GUEST_LIMITS.atLink} guests.`;
    return fail("limit", message, "Ask whoever shared it for a new one.");
  }
  const lately = await tx.auditEvent.count({
    where: {
      designId,
      action: "guest.joined",
      actor: { guest: { linkId } },
      createdAt: { gt: new Date(Date.now() - WINDOW_MINUTES * 60_000) },
    },
  });
  if (lately < GUEST_LIMITS.inWindow) return ok(undefined);
  const message = "Too many people have just come in by this link.";
  return fail("limit", message, `Try again in ${WINDOW_MINUTES} minutes.`);
}
