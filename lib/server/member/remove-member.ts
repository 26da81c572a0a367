import { z } from "zod";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { type Db, transaction } from "../database/client";
import { endTokens } from "../token/end-tokens";
import { defineUseCase } from "../use-case";
import { findMember, requireOwner } from "./find-member";
import { withdrawInvitations } from "./invitations";

/** Closes every way in that they had or made. Their actor stays, to name what they did. */
export const removeMember = defineUseCase({
  permission: "administer",
  input: z.object({ id: z.string() }),
  run: (actor, { id }) =>
    transaction(async (tx) => {
      const member = await findMember(tx, id);
      if (!member.ok) return member;
      await tx.actor.update({ where: { id }, data: { removedAt: new Date() } });
      // Their password and their sign-ins go with it.
      await tx.user.deleteMany({ where: { id } });
      const { name, role } = member.value;
      await recordEvent(tx, actor, null, { action: "member.removed", name, role });
      await withdrawInvitations(tx, actor, { creatorId: id });
      await revokeLinksOf(tx, actor, id);
      await endTokens(tx, actor, { makerId: id });
      return requireOwner(tx);
    }),
});

async function revokeLinksOf(tx: Db, actor: Actor, creatorId: string): Promise<void> {
  const where = { creatorId, revokedAt: null };
  for (const { id, designId, access } of await tx.shareLink.findMany({ where })) {
    await recordEvent(tx, actor, designId, { action: "link.revoked", link: id, access });
  }
  await tx.shareLink.updateMany({ where, data: { revokedAt: new Date() } });
}
