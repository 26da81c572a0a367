import { z } from "zod";
import { ok } from "@/lib/result";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";

export const signOut = defineUseCase({
  permission: "read",
  input: z.object({}),
  async run({ sessionId }) {
    if (sessionId) await db().session.deleteMany({ where: { id: sessionId } });
    return ok(null);
  },
});
