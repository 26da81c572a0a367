import { hashSecret, typableSecret } from "./random-secret";

/** A code that lasts as long as this process. Only its hash is kept. */
export function issueSetupCode(): string {
  const code = typableSecret();
  process.env.MUSTER_SETUP_HASH = hashOf(code);
  return code;
}

export function isSetupCode(code: string): boolean {
  return hashOf(code) === process.env.MUSTER_SETUP_HASH;
}

function hashOf(code: string): string {
  return hashSecret(code.replace(/[\s-]/g, "").toUpperCase());
}
