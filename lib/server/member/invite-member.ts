import { randomBytes, randomUUID } from "node:crypto";
import { z } from "zod";
import { personNameSchema } from "@/lib/people/credentials";
import { ROLES } from "@/lib/people/roles";
import { ok } from "@/lib/result";
import { hashSecret } from "../account/random-secret";
import { studioMode } from "../account/studio-mode";
import { TEAM_ONLY } from "../account/team-only";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";

const DAY_MS = 86_400_000;

/** The link is given once, as only its hash is stored. It is a bare path without a public URL. */
export const inviteMember = defineUseCase({
  permission: "administer",
  input: z.object({
    name: personNameSchema,
    role: z.enum(ROLES),
    days: z.int().min(1).max(30).default(7),
  }),
  async run(actor, { name, role, days }) {
    const { isTeam, publicUrl } = studioMode();
    if (!isTeam) return TEAM_ONLY;
    const id = randomUUID();
    const token = randomBytes(24).toString("base64url");
    const expiresAt = new Date(Date.now() + days * DAY_MS);
    return transaction(async (tx) => {
      await tx.invitation.create({
        data: { id, tokenHash: hashSecret(token), name, role, creatorId: actor.id, expiresAt },
      });
      await recordEvent(tx, actor, null, { action: "invitation.created", name, role });
      return ok({ id, link: `${publicUrl ?? ""}/invitation/${token}` });
    });
  },
});
