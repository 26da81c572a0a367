import { applyEdits } from "@/lib/text/span";
import { findSecrets } from "./secrets";

/** A private key is known by its first line, and all of it has to go. */
const KEY_BODY =
  /^(?:\\n|[\s\w+/=])*?-----END [A-Z ]{0,20}PRIVATE KEY-----|^(?:\\n|\s*[\w+/=]{16,})+/;
/** What is left of `password: …` or `://name:…@` without the setting that gave it away. */
const VALUE = /([^\s:="'@]{10,255})=*@?$/;
const MARK = /\[secret (\d+)\]/g;

/**
 * Plain data with a numbered mark in place of each secret in its texts, so that it may leave the
 * studio. `unmask` puts them back into a text that has kept the marks.
 */
export function maskSecrets<Data extends object>(
  data: Data,
): { masked: Data; unmask(text: string): string } {
  const written = new Set(JSON.stringify(data).match(MARK));
  const marks = new Map<string, string>();
  let number = 0;
  function markFor(secret: string): string {
    while (!marks.has(secret)) {
      const mark = `[secret ${++number}]`;
      if (!written.has(mark)) marks.set(secret, mark);
    }
    return marks.get(secret) ?? "";
  }
  const found = mapTexts(data, (text) => replaceSecrets(text, markFor));
  const values = [...marks.keys()].flatMap((secret) => VALUE.exec(secret)?.[1] ?? []);
  const masked = mapTexts(found, (text) =>
    values.reduce((rest, value) => rest.replaceAll(value, markFor), text),
  );
  const secrets = new Map([...marks].map(([secret, mark]) => [mark, secret]));
  return { masked, unmask: (text) => text.replace(MARK, (mark) => secrets.get(mark) ?? mark) };
}

export function hasMask(text: string): boolean {
  return text.search(MARK) >= 0;
}

function replaceSecrets(text: string, markFor: (secret: string) => string): string {
  let reached = 0;
  const edits = findSecrets(text).flatMap(({ kind, start, end }) => {
    if (start < reached) return [];
    const rest = kind === "a private key" ? KEY_BODY.exec(text.slice(end))?.[0] : "";
    reached = end + (rest?.length ?? 0);
    return { start, end: reached, text: markFor(text.slice(start, reached)) };
  });
  return applyEdits(text, edits);
}

function mapTexts<Data extends object>(data: Data, change: (text: string) => string): Data {
  return JSON.parse(
    JSON.stringify(data, (_, value) => (typeof value === "string" ? change(value) : value)),
  );
}
