import { z } from "zod";
import { emailSchema } from "@/lib/people/credentials";
import { fail, ok } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { transaction } from "../database/client";
import { defineUseCase } from "../use-case";
import { hashPassword, storePassword } from "./passwords";
import { typableSecret } from "./random-secret";

/** For the command line only: in the browser, it would let one owner act as another member. */
export const resetPassword = defineUseCase({
  permission: "administer",
  input: z.object({ email: emailSchema }),
  async run(actor, { email }) {
    const password = typableSecret();
    const hash = await hashPassword(password);
    return transaction(async (tx) => {
      const user = await tx.user.findUnique({ where: { email }, include: { actor: true } });
      if (!user) {
        const remedy = "Check the address, and that --data names the right studio.";
        return fail("not_found", `No member signs in as ${email}.`, remedy);
      }
      const { name, role } = user.actor;
      await storePassword(tx, user.id, hash);
      await recordEvent(tx, actor, null, { action: "member.password-changed", name, role });
      return ok({ name, email, password });
    });
  },
});
