import { createPrivateKey, generateKeyPairSync, type KeyObject } from "node:crypto";
import { ok, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import { db } from "../database/client";
import { revealSecret, storedSecretSchema, storeSecret } from "../secret/stored-secret";
import { readToken } from "../target/read-token";

export interface Credentials {
  token: string | null;
  /** Null for a target that is not saved: a key made for one dry run would be paired for ever. */
  deviceKey: KeyObject | null;
}

export async function credentialsOf(target: Target): Promise<Result<Credentials>> {
  const row = await db().target.findUnique({ where: { id: target.id } });
  const token = await readToken(target);
  if (!token.ok) return token;
  const deviceKey = row ? await deviceKeyOf(row.id, row.deviceKey) : ok(null);
  return deviceKey.ok ? ok({ token: token.value, deviceKey: deviceKey.value }) : deviceKey;
}

/** A key that can no longer be unsealed is replaced, which costs at most another pairing. */
async function deviceKeyOf(id: string, stored: string | null): Promise<Result<KeyObject>> {
  const known = stored === null ? null : revealSecret(storedSecretSchema.parse(JSON.parse(stored)));
  if (known?.ok) return ok(createPrivateKey(known.value));

  const { privateKey } = generateKeyPairSync("ed25519");
  const sealed = storeSecret({
    value: String(privateKey.export({ type: "pkcs8", format: "pem" })),
  });
  if (!sealed.ok) return sealed;
  const { count } = await db().target.updateMany({
    where: { id, deviceKey: stored },
    data: { deviceKey: JSON.stringify(sealed.value) },
  });
  if (count > 0) return ok(privateKey);
  // Another request made one first, and the gateway must come to know only one.
  return deviceKeyOf(id, (await db().target.findUniqueOrThrow({ where: { id } })).deviceKey);
}
