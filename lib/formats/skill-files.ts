import { readContent } from "./agent-content";
import type { AgentContent } from "./content";
import type { Loss } from "./format";

const MAX_NAMED = 5;

const PATH = String.raw`\w[\w./-]{0,200}\.\w+`;
const START = String.raw`(?<![\w./\\@<>{}$-])`;

/** Each has one group, which is the path. */
const REFERENCE = new RegExp(
  [
    // In a folder that skills keep their material in.
    String.raw`${START}(?:\./)?((?:scripts|references?|assets|templates|examples|resources)/${PATH})`,
    // After a variable that stands for the skill's folder.
    String.raw`(?:SKILL_DIR\}?|\{baseDir\})/(${PATH})`,
    // The target of a relative link.
    String.raw`\]\((?:\./)?(${PATH})(?:#[^\s)]{0,200})?(?:\)| ")`,
    // A document or script by its bare name. Other endings are mostly a project's files, or `Node.js`.
    String.raw`${START}(?:\./)?(\w[\w.-]{0,80}\.(?:md|py|sh|rb|ps1|mjs))(?![\w/-]|\.\w)`,
  ].join("|"),
  "g",
);

/** The skill itself, and what belongs to the project that it works on. */
const NOT_BESIDE =
  /^(?:(?:SKILL|README|CLAUDE|AGENTS|GEMINI|CHANGELOG|CONTRIBUTING)\.md|(?:setup|manage|conftest|__init__)\.py)$/;

/**
 * Muster holds a skill's SKILL.md alone, so the rest of its folder is a loss. `beside` is what
 * that folder holds. Where nobody can look, as in the studio, the prompt's references stand in.
 */
export function skillFileLosses(content: AgentContent, beside?: readonly string[]): Loss[] {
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
  const paths = Array.from(prompt.matchAll(REFERENCE), (match) => match.slice(1).join(""));
  return [...new Set(paths)].filter((path) => !NOT_BESIDE.test(path));
}
