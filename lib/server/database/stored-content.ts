import { type Content, contentSchema } from "@/lib/formats/content";
import { sha256 } from "../sha256";

export function parseContent(json: string): Content {
  return contentSchema.parse(JSON.parse(json));
}

const stored = new WeakMap<Content, { json: string; hash: string }>();

/** Parsing puts the keys in the schema's order, so equal content always gets the same hash. */
export function storeContent(content: Content): { json: string; hash: string } {
  const known = stored.get(content);
  if (known) return known;
  const json = JSON.stringify(contentSchema.parse(content));
  const result = { json, hash: sha256(json) };
  stored.set(content, result);
  return result;
}

const hashed = new WeakMap<Content["files"], string>();

/** Equal for equal bytes, wherever the files lie and whatever the sidecar holds. */
export function filesHash({ files }: Content): string {
  const hash =
    hashed.get(files) ??
    sha256(JSON.stringify(files.map(({ encoding, text }) => [encoding, text])));
  hashed.set(files, hash);
  return hash;
}
