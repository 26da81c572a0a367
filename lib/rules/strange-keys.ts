import type { Entry } from "@/lib/formats/format";
import { renameKeyEdits } from "@/lib/formats/frontmatter-edits";
import type { Fix } from "./finding";
import { replaceText } from "./fixes";
import { entryNamed } from "./locate";
import type { Subject } from "./rule";
import { suggest } from "./suggest";

/** A key that the format does not know, with the one that its author probably meant. */
export interface StrangeKey {
  entry: Entry;
  meant: string | null;
}

/** The keys that limit what an agent may do. */
export const ACCESS_KEYS: ReadonlySet<string> = new Set(["tools", "disallowedTools", "permission"]);

/** Other hosts' words, and plausible guesses, for a key. */
const SYNONYMS: readonly [RegExp, string][] = [
  [
    /^(?:allow(?:ed)?|permitted|available|enabled)[-_ ]?tools$|^tools?[-_ ]?(?:allowed|list)$/i,
    "tools",
  ],
  [
    /^(?:disallow(?:ed)?|deny|denied|blocked|excluded?|disabled|forbidden)[-_ ]?tools$/i,
    "disallowedTools",
  ],
  [/^(?:instructions|prompt|system[-_]?prompt)$/i, "developer_instructions"],
  [/^desc$/i, "description"],
];
/** Real keys of other hosts that happen to be one letter from a known one. */
const NOT_SLIPS = new Set(["agent", "mode", "model", "tags"]);
const MAX_KEYS = 100;

export function strangeKeys({ format, reading }: Subject): StrangeKey[] {
  const known = format.keys.map(({ key }) => key);
  return reading.entries
    .filter(({ key }) => !known.includes(key))
    .slice(0, MAX_KEYS)
    .map((entry) => ({
      entry,
      meant: NOT_SLIPS.has(entry.key) ? null : meaningOf(entry.key, known),
    }));
}

function meaningOf(key: string, known: readonly string[]): string | null {
  const synonym = SYNONYMS.find(([pattern, meant]) => pattern.test(key) && known.includes(meant));
  return synonym?.[1] ?? suggest(key, known);
}

/** Null when the right key is there already: only the author can say which value holds. */
export function renameKey(subject: Subject, entry: Entry, to: string, safe: boolean): Fix | null {
  if (entryNamed(subject, to)) return null;
  const title = `Rename the key to ${to}`;
  if (subject.format.syntax === "markdown") {
    return { title, safe, kind: "text", edits: renameKeyEdits(subject.file.text, entry.key, to) };
  }
  const isWholeKey = subject.file.text.slice(entry.keySpan.start, entry.keySpan.end) === entry.key;
  return isWholeKey ? replaceText(title, entry.keySpan, to, safe) : null;
}
