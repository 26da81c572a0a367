import { fail, ok, type Result } from "@/lib/result";
import { hashSecret } from "../account/random-secret";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import type { Db } from "../database/client";
import type { Invitation } from "../database/generated/client";

/** One that is used, revoked, expired or invented gets the same answer. */
export async function findInvitation(db: Db, token: string): Promise<Result<Invitation>> {
  const invitation = await db.invitation.findUnique({
    where: { tokenHash: hashSecret(token), expiresAt: { gt: new Date() } },
  });
  return invitation
    ? ok(invitation)
    : fail("not_found", "This invitation no longer works.", "Ask an owner for a new one.");
}

export async function withdrawInvitations(
  tx: Db,
  actor: Actor,
  which: { id: string } | { creatorId: string },
): Promise<void> {
  const open = await tx.invitation.findMany({ where: { ...which, expiresAt: { gt: new Date() } } });
  await tx.invitation.deleteMany({ where: which });
  for (const { name, role } of open) {
    await recordEvent(tx, actor, null, { action: "invitation.revoked", name, role });
  }
}
