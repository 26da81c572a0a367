import { z } from "zod";
import { fail, ok } from "@/lib/result";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { endTokens } from "./end-tokens";

/** By its id or its name. A name also takes the expired tokens that bore it. */
export const revokeToken = defineUseCase({
  permission: "administer",
  input: z.object({ token: z.string() }),
  run: (actor, { token }) =>
    transaction(async (tx) => {
      const which = { OR: [{ id: token }, { actor: { name: token } }] };
      const ended = await endTokens(tx, actor, which);
      if (ended.length > 0) return ok(ended);
      const remedy = "Look it up under Settings, API tokens, or with `muster token list`.";
      return fail("not_found", "There is no such token, or it is already revoked.", remedy);
    }),
});
