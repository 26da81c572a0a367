import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { withdrawInvitations } from "./invitations";

export const revokeInvitation = defineUseCase({
  permission: "administer",
  input: z.object({ id: z.string() }),
  run: (actor, { id }) =>
    transaction(async (tx) => {
      if (!(await tx.invitation.findUnique({ where: { id } }))) {
        const remedy = "If someone joined by it, remove them from the members.";
        return fail("not_found", "This invitation was already used or revoked.", remedy);
      }
      await withdrawInvitations(tx, actor, { id });
      return ok(null);
    }),
});
