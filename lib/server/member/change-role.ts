import { z } from "zod";
import { ROLES } from "@/lib/people/roles";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { findMember, requireOwner } from "./find-member";
import { withdrawInvitations } from "./invitations";

export const changeRole = defineUseCase({
  permission: "administer",
  input: z.object({ id: z.string(), role: z.enum(ROLES) }),
  run: (actor, { id, role }) =>
    transaction(async (tx) => {
      const member = await findMember(tx, id);
      if (!member.ok) return member;
      if (member.value.role === role) return ok(null);
      await tx.actor.update({ where: { id }, data: { role } });
      const { name } = member.value;
      await recordEvent(tx, actor, null, { action: "member.role-changed", name, role });
      // A former owner could otherwise come back by an invitation of their own.
      await withdrawInvitations(tx, actor, { creatorId: id });
      return requireOwner(tx);
    }),
});
