import type { TextEdit } from "@/lib/text/span";
import type { Json } from "./json";
import { removeEntry, rewriteEntry, setEntry } from "./syntax/edit-entries";
import { readFrontmatter } from "./syntax/frontmatter";
import { lineBreakAt } from "./syntax/lines";
import { yamlEntry, yamlKey } from "./syntax/write-yaml";

/** Sets a key, or removes it when the value is undefined. A new key goes where `order` says. */
export function setKeyEdits(
  text: string,
  key: string,
  value: Json | undefined,
  order: readonly string[] = [],
): TextEdit[] {
  const frontmatter = readFrontmatter(text);
  if (frontmatter) return setEntry(text, frontmatter, { key, value }, order);
  if (value === undefined) return [];
  const lines = ["---", ...yamlEntry(key, value), "---", ...(text === "" ? [""] : ["", ""])];
  return [{ start: 0, end: 0, text: lines.join(lineBreakAt(text)) }];
}

/** Rewrites a key so that a strict parser reads what Muster read. Its earlier duplicates go. */
export function strictEntryEdits(text: string, key: string): TextEdit[] {
  const frontmatter = readFrontmatter(text);
  const matches = frontmatter?.entries.filter((entry) => entry.key === key) ?? [];
  const last = matches.pop();
  if (!frontmatter || !last || frontmatter.failure) return [];
  return [...matches.map(removeEntry), rewriteEntry(text, frontmatter, last, last.value)];
}

export function renameKeyEdits(text: string, from: string, to: string): TextEdit[] {
  const entries = readFrontmatter(text)?.entries ?? [];
  return entries
    .filter((entry) => entry.key === from)
    .map(({ keySpan }) => ({ ...keySpan, text: yamlKey(to) }));
}
