import { z } from "zod";
import { ok } from "@/lib/result";
import { studioMode } from "../account/studio-mode";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { findInvitation } from "./invitations";

/** Null for one that does not work, whatever the reason. Looking does not use it up. */
export const getInvitation = defineUseCase({
  permission: "enter",
  input: z.object({ token: z.string() }),
  async run(_, { token }) {
    const found = await findInvitation(db(), token);
    if (!found.ok || !studioMode().isTeam) return ok(null);
    return ok({ name: found.value.name, role: found.value.role });
  },
});
