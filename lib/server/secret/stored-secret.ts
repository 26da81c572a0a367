import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { z } from "zod";
import type { SecretInput, SecretSummary } from "@/lib/models/secret-input";
import { describeFailure, fail, ok, type Result } from "@/lib/result";
import { ensureSealingKey, readSealingKeys, SEALING_FILE, SEALING_VARIABLE } from "./sealing-key";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** Safe to keep in the database. `sealed` is the nonce, the cipher text and the tag, in base 64. */
export const storedSecretSchema = z.union([
  z.object({ env: z.string() }),
  z.object({ sealed: z.string() }),
]);
export type StoredSecret = z.infer<typeof storedSecretSchema>;

export function storeSecret(input: SecretInput): Result<StoredSecret> {
  if ("env" in input) return nameVariable(input.env);
  const key = ensureSealingKey();
  if (!key.ok) return key;
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key.value, nonce);
  const parts = [nonce, cipher.update(input.value, "utf8"), cipher.final(), cipher.getAuthTag()];
  return ok({ sealed: Buffer.concat(parts).toString("base64") });
}

export function revealSecret(secret: StoredSecret): Result<string> {
  if ("env" in secret) {
    const value = process.env[secret.env]?.trim();
    if (value) return ok(value);
    return fail(
      "unavailable",
      `The variable \`${secret.env}\` is not set where Muster runs.`,
      "Set it and restart Muster.",
    );
  }
  const keys = readSealingKeys();
  for (const key of keys) {
    const value = unseal(Buffer.from(secret.sealed, "base64"), key);
    if (value !== null) return ok(value);
  }
  return fail(
    "unavailable",
    `The stored key cannot be read, because the sealing key ${keys.length === 0 ? "is missing" : "is not the one that sealed it"}.`,
    `Restore \`${SEALING_FILE}\` to the studio's folder, or \`${SEALING_VARIABLE}\`, or enter the key again.`,
  );
}

export function summariseSecret(secret: StoredSecret): SecretSummary {
  const revealed = revealSecret(secret);
  return {
    env: "env" in secret ? secret.env : null,
    problem: revealed.ok ? null : describeFailure(revealed.error),
  };
}

/** A name is stored and shown in clear, so a key pasted in its place must be refused, unquoted. */
function nameVariable(given: string): Result<StoredSecret> {
  const env = given.replace(/^\$\{?(\w+)\}?$/, "$1");
  const isName = /^[A-Z_][A-Z\d_]*$/.test(env) && !/[A-Z\d]{20}/.test(env);
  if (!isName && !Object.hasOwn(process.env, env)) {
    return fail(
      "invalid",
      "That is not the name of an environment variable.",
      "Give a name such as `MY_API_KEY`, or choose to store the key itself.",
    );
  }
  if (env.toUpperCase() === SEALING_VARIABLE) {
    return fail("invalid", "The sealing key is never sent anywhere.", "Name another variable.");
  }
  return ok({ env });
}

function unseal(bytes: Buffer, key: Buffer): string | null {
  try {
    const decipher = createDecipheriv(CIPHER, key, bytes.subarray(0, NONCE_BYTES), {
      authTagLength: TAG_BYTES,
    });
    decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
    return Buffer.concat([
      decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)),
      decipher.final(),
    ]).toString();
  } catch {
    return null;
  }
}
