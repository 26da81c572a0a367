import { z } from "zod";
import { newAccountSchema } from "@/lib/people/credentials";
import { fail, ok } from "@/lib/result";
import { LOCAL_OWNER } from "../actor/actor";
import { db } from "../database/client";
import { defineUseCase } from "../use-case";
import { openAccount } from "./open-account";
import { isSetupCode } from "./setup-code";
import { studioMode } from "./studio-mode";
import { TEAM_ONLY } from "./team-only";

const TAKEN = fail("conflict", "This studio already has an owner.", "Ask them for an invitation.");

/** The first account. It takes over the local owner's actor, and so all that was made alone. */
export const setUpStudio = defineUseCase({
  permission: "enter",
  input: newAccountSchema.extend({ code: z.string() }),
  async run(_, { code, ...account }) {
    if (!studioMode().isTeam) return TEAM_ONLY;
    if ((await db().user.count()) > 0) return TAKEN;
    if (!isSetupCode(code)) {
      const remedy = "Copy it from the terminal that runs Muster. Each start prints a new one.";
      return fail("invalid", "That is not the setup code.", remedy);
    }
    return openAccount(account, async (tx) => {
      // Again, because another holder of the code may have been quicker.
      if ((await tx.user.count()) > 0) return TAKEN;
      const data = { name: account.name };
      return ok(await tx.actor.update({ where: { id: LOCAL_OWNER.id }, data }));
    });
  },
});
