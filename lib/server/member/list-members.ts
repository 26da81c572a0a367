import { z } from "zod";
import { ok } from "@/lib/result";
import { may } from "../actor/actor";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

/** Only owners see the others' addresses, and the invitations. */
export const listMembers = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run(actor) {
    const isOwner = may(actor, "administer");
    const users = await db().user.findMany({
      include: { actor: true },
      orderBy: { createdAt: "asc" },
    });
    const members = users.map(({ id, email, createdAt, actor: { name, role } }) => ({
      id,
      name,
      role,
      email: isOwner || id === actor.id ? email : null,
      joinedAt: createdAt,
    }));
    const invitations = isOwner
      ? await db().invitation.findMany({
          where: { expiresAt: { gt: new Date() } },
          select: { id: true, name: true, role: true, expiresAt: true },
          orderBy: { createdAt: "desc" },
        })
      : [];
    return ok({ members, invitations });
  },
});
