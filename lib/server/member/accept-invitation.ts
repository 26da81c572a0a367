import { randomUUID } from "node:crypto";
import { z } from "zod";
import { newAccountSchema } from "@/lib/people/credentials";
import { ok } from "@/lib/result";
import { openAccount } from "../account/open-account";
import { studioMode } from "../account/studio-mode";
import { TEAM_ONLY } from "../account/team-only";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { findInvitation } from "./invitations";

/** Always makes a new actor: addresses are not verified, so one must not claim a past member's work. */
export const acceptInvitation = defineUseCase({
  permission: "enter",
  input: newAccountSchema.extend({ token: z.string() }),
  async run(_, { token, ...account }) {
    if (!studioMode().isTeam) return TEAM_ONLY;
    // First outside the transaction, so that a stranger cannot have a password hashed.
    const offered = await findInvitation(db(), token);
    if (!offered.ok) return offered;
    return openAccount(account, async (tx) => {
      const invitation = await findInvitation(tx, token);
      if (!invitation.ok) return invitation;
      const { id, role } = invitation.value;
      await tx.invitation.delete({ where: { id } });
      const data = { id: randomUUID(), kind: "person", role, name: account.name } as const;
      return ok(await tx.actor.create({ data }));
    });
  },
});
