import { randomInt } from "node:crypto";
import { sha256 } from "../sha256";

/** Crockford's base 32, which leaves out the letters that are misread. */
const ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** 100 random bits that can be read out and typed: 7Q2MX-…, in four groups. */
export function typableSecret(): string {
  const letter = () => ALPHABET.charAt(randomInt(ALPHABET.length));
  return Array.from({ length: 4 }, () => Array.from({ length: 5 }, letter).join("")).join("-");
}

/** Enough for a secret that is random. A password needs `hashPassword`. */
export function hashSecret(secret: string): string {
  return sha256(secret);
}
