import { isRecord, type Json } from "@/lib/formats/json";

const HIDDEN = "[hidden]";
/** Local servers take stand-ins such as `none` and `ollama`, and those words must stay readable. */
const SHORTEST = 8;

/** Hides each secret: as it is, and as an address, JSON or base 64 would spell it. */
export function redact(text: string, secrets: readonly string[]): string {
  return spellings(secrets).reduce((rest, spelling) => rest.replaceAll(spelling, HIDDEN), text);
}

export function redactJson(value: Json, secrets: readonly string[]): Json {
  if (typeof value === "string") return redact(value, secrets);
  if (Array.isArray(value)) return value.map((item) => redactJson(item, secrets));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [redact(key, secrets), redactJson(item, secrets)]),
  );
}

/** For a server's complaint, which may quote a short key, or a key masked or cut off. */
export function redactComplaint(text: string, secrets: readonly string[]): string {
  const givesAway = (word: string): boolean =>
    /\w\*{3}|(\*{3}|\.{3}|…)\w/.test(word) ||
    secrets.some((secret) => word === secret || sharesRun(word, secret));
  return redact(text, secrets).replace(/(?:[\w*+/…-]|\.{3})+/g, (word) =>
    givesAway(word) ? HIDDEN : word,
  );
}

/** Redacts text that arrives in pieces, by holding back an ending that may begin a secret. */
export function pieceRedactor(secrets: readonly string[]): {
  add(piece: string): string;
  end(): string;
} {
  const sought = spellings(secrets);
  let held = "";
  return {
    add(piece) {
      const text = sought.reduce(
        (rest, spelling) => rest.replaceAll(spelling, HIDDEN),
        held + piece,
      );
      const safe = Math.min(text.length, ...sought.map((spelling) => openingOf(spelling, text)));
      held = text.slice(safe);
      return text.slice(0, safe);
    },
    end: () => held,
  };
}

function openingOf(secret: string, text: string): number {
  const first = secret.charAt(0);
  let at = text.indexOf(first, text.length - secret.length);
  while (at >= 0 && !secret.startsWith(text.slice(at))) at = text.indexOf(first, at + 1);
  return at < 0 ? text.length : at;
}

function sharesRun(word: string, secret: string): boolean {
  for (let at = 0; at + SHORTEST <= secret.length; at++) {
    if (word.includes(secret.slice(at, at + SHORTEST))) return true;
  }
  return false;
}

function spellings(secrets: readonly string[]): string[] {
  const all = secrets
    .filter((secret) => secret.length >= SHORTEST)
    .flatMap((secret) => [
      secret,
      new URLSearchParams({ "": secret }).toString().slice(1),
      JSON.stringify(secret).slice(1, -1),
      Buffer.from(secret).toString("base64").replace(/=+$/, ""),
    ]);
  // The longest first, lest one secret that is part of another leave the rest of it in view.
  return [...new Set(all)].sort((a, b) => b.length - a.length);
}
