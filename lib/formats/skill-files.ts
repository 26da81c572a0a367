import { readContent } from "./agent-content";
import type { Content } from "./content";
import type { Loss } from "./format";

const MAX_NAMED = 5;

/** A path in one of the folders that skills keep their material in, or a relative link's target. */
const REFERENCE =
  /(?<![\w./-])(?:\.\/)?((?:scripts|references?|assets|templates|examples|resources)\/[\w./-]{0,200}\.\w+)|\]\((?:\.\/)?(\w[\w./-]{0,200}\.\w+)(?:#[^\s)]{0,200})?\)/g;

/**
 * Muster holds a skill's SKILL.md alone, so the rest of its folder is a loss. `beside` is what
 * that folder holds. Where nobody can look, as in the studio, the prompt's references stand in.
 */
export function skillFileLosses(content: Content, beside?: readonly string[]): Loss[] {
  if (content.format !== "skill") return [];
  const files = beside ?? referencesIn(readContent(content).agent.prompt);
  if (files.length === 0) return [];
  const named = files.slice(0, MAX_NAMED).map((file) => `\`${file}\``);
  const list =
    named.join(", ") + (files.length > MAX_NAMED ? ` and ${files.length - MAX_NAMED} more` : "");
  const found = beside ? `Its folder also holds ${list}` : `Its prompt refers to ${list}`;
  const message = `Only the skill's SKILL.md is carried over. ${found}. Copy what it needs by hand.`;
  return [{ field: "files", fate: "lost", message, widens: false }];
}

function referencesIn(prompt: string): string[] {
  const paths = Array.from(prompt.matchAll(REFERENCE), ([, bare, linked]) => bare ?? linked ?? []);
  return [...new Set(paths.flat())].filter((path) => path !== "SKILL.md");
}
