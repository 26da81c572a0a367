import { z } from "zod";
import { newPasswordSchema } from "@/lib/people/credentials";
import { ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { db, transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { limitAttempts } from "./limit-attempts";
import { checkPassword, hashPassword, storePassword } from "./passwords";
import { studioMode } from "./studio-mode";
import { TEAM_ONLY } from "./team-only";

export const changePassword = defineUseCase({
  permission: "read",
  input: z.object({ current: z.string(), password: newPasswordSchema }),
  async run(actor, { current, password }) {
    if (!studioMode().isTeam) return TEAM_ONLY;
    const { id, name, role, sessionId } = actor;
    const checked = await limitAttempts({ account: id }, () => checkPassword(db(), id, current));
    if (!checked.ok) return checked;
    const hash = await hashPassword(password);
    return transaction(async (tx) => {
      await storePassword(tx, id, hash, sessionId);
      await recordEvent(tx, actor, null, { action: "member.password-changed", name, role });
      return ok(null);
    });
  },
});
