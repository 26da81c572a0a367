import { ok, type Result } from "@/lib/result";
import { isLoopback, TOKEN_VARIABLE } from "@/lib/ship/gateway-address";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { revealSecret, storedSecretSchema } from "../secret/stored-secret";
import { readOpenClawToken } from "./read-openclaw-token";

/**
 * The token to send to a gateway. With none stored, one on this machine gets this machine's own,
 * read afresh so that it may be changed there. A target with no row is the command line's dry run.
 */
export async function readToken({ id, address }: Target): Promise<Result<string | null>> {
  const row = await db().target.findUnique({ where: { id }, select: { token: true } });
  if (row?.token) return revealSecret(storedSecretSchema.parse(JSON.parse(row.token)));
  const variable = process.env[TOKEN_VARIABLE]?.trim() || null;
  if (!isLoopback(address)) return ok(row ? null : variable);
  return variable ? ok(variable) : readOpenClawToken();
}
