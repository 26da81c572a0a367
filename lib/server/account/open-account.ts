import { randomUUID } from "node:crypto";
import type { NewAccount } from "@/lib/people/credentials";
import { fail, ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { type Db, transaction } from "../database/client";
import { hashPassword } from "./passwords";
import { enter, type SignedIn } from "./sign-in";

/**
 * Gives an account to the actor that `admit` supplies, and signs them in. The rows are better-auth's,
 * but written here, so that they share one transaction with spending the code or the invitation.
 */
export async function openAccount(
  { name, email, password }: NewAccount,
  admit: (tx: Db) => Promise<Result<Actor>>,
): Promise<Result<SignedIn>> {
  const hash = await hashPassword(password);
  const opened = await transaction(async (tx) => {
    const member = await admit(tx);
    if (!member.ok) return member;
    if (await tx.user.findUnique({ where: { email } })) {
      const remedy = "Sign in with it, or use another.";
      return fail("name_taken", "A member already has this address.", remedy);
    }
    const { id, role } = member.value;
    const credential = {
      id: randomUUID(),
      accountId: id,
      providerId: "credential",
      password: hash,
    };
    await tx.user.create({ data: { id, name, email, accounts: { create: credential } } });
    await recordEvent(tx, member.value, null, { action: "member.joined", name, role });
    return ok(undefined);
  });
  return opened.ok ? enter(email, password) : opened;
}
