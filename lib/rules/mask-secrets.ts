import { applyEdits } from "@/lib/text/span";
import { findSecrets } from "./secrets";

/** A private key is known by its first line, and all of it has to go. */
const KEY_BODY =
  /^(?:\\n|[\s\w+/=])*?-----END [A-Z ]{0,20}PRIVATE KEY-----|^(?:\\n|\s*[\w+/=]{16,})+/;
const MARK = /\[secret (\d+)\]/g;

/**
 * Plain data with a numbered mark in place of each secret in its texts, so that it may leave the
 * studio. `unmask` puts them back into a text that has kept the marks.
 */
export function maskSecrets<Data extends object>(
  data: Data,
): { masked: Data; unmask(text: string): string } {
  const secrets: string[] = [];
  function mask(text: string): string {
    let reached = 0;
    const edits = findSecrets(text).flatMap(({ kind, start, end }) => {
      if (start < reached) return [];
      const rest = kind === "a private key" ? KEY_BODY.exec(text.slice(end))?.[0] : "";
      reached = end + (rest?.length ?? 0);
      const secret = text.slice(start, reached);
      const number = secrets.indexOf(secret) + 1 || secrets.push(secret);
      return { start, end: reached, text: `[secret ${number}]` };
    });
    return applyEdits(text, edits);
  }
  const json = JSON.stringify(data, (_, value) =>
    typeof value === "string" ? mask(value) : value,
  );
  return {
    masked: JSON.parse(json),
    unmask: (text) => text.replace(MARK, (mark, number) => secrets[Number(number) - 1] ?? mark),
  };
}

export function hasMask(text: string): boolean {
  return text.search(MARK) >= 0;
}
