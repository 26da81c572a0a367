import { fail, ok, type Result } from "@/lib/result";
import type { Db } from "../database/client";

/** Slow on purpose, so it is never called inside a transaction. */
export async function hashPassword(password: string): Promise<string> {
  return (await import("better-auth/crypto")).hashPassword(password);
}

export async function checkPassword(
  db: Db,
  userId: string,
  password: string,
): Promise<Result<void>> {
  const hash = (await db.account.findFirst({ where: { userId } }))?.password;
  const { verifyPassword } = await import("better-auth/crypto");
  return hash && (await verifyPassword({ hash, password }))
    ? ok(undefined)
    : fail("invalid", "That is not your current password.", "Type it again.");
}

/** Also ends every sign-in made with the old password, but for the one to keep. */
export async function storePassword(
  tx: Db,
  userId: string,
  hash: string,
  keptSessionId?: string,
): Promise<void> {
  await tx.account.updateMany({ where: { userId }, data: { password: hash } });
  await tx.session.deleteMany({ where: { userId, id: { not: keptSessionId } } });
}
