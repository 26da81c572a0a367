import { parseDescription } from "./description";
import type { RosterAgent } from "./router";
import { wordsOf } from "./terms";

/** A short phrase for `owner`'s work that `other` should let go of. */
export function topicFor(
  owner: RosterAgent,
  other: RosterAgent,
  prompts: readonly string[] = owner.examples,
): string {
  const { claims, triggers } = parseDescription(owner.description);
  if (triggers.length > 0) return triggers.slice(0, 3).join(", ");
  const kept = new Set(other.examples.flatMap(wordsOf).map(({ term }) => term));
  const words = [claims, ...prompts].flatMap(wordsOf).filter(({ term }) => !kept.has(term));
  return [...new Set(words.map(({ text }) => text))].slice(0, 4).join(" ") || owner.name;
}
