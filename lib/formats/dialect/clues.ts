import { segmentsOf } from "../paths";
import type { SourceFile } from "../source-file";
import { misplacedKey } from "../syntax/frontmatter";
import { markdown } from "../syntax/markdown";
import { oncePerFile, type Syntax, type Values, valuesOf } from "../syntax/syntax";
import { toml } from "../syntax/toml";
import { hasAnyKey } from "./dialect";

/** What a file shows of its format, gathered once for all the formats that ask. */
export interface Clues {
  syntax: Syntax;
  /** In lower case, with a forward slash before each part. */
  path: string;
  /** The nearest folders, without a leading dot. */
  folders: string[];
  values: Values;
  /** True of a broken definition too, or it would be skipped where it should be reported. */
  looksLikeAgent: boolean;
}

const NEAR_FOLDERS = 3;
const CODEX_KEY = /^[^\S\r\n\u2028\u2029]*developer[_-]instructions\s*=/m;
const AGENT_KEYS = ["tools", "model", "color", "mode", "permission", "disallowedtools"];

/** Keys of workflows and steering notes, which may have a name, a description and tools too. */
const OF_ANOTHER_KIND = ["on", "inclusion"];
/** Keys of site pages, issue templates and editor rules. An agent might have one of the second kind. */
const NEVER_IN_AGENTS = ["layout", "permalink", "about", "applyTo", "globs", "alwaysApply"];
const RARE_IN_AGENTS = ["title", "slug", "date", "sidebar_position"];
/** With more keys than this and no sign of an agent but a name, a file is a plan or a record. */
const FEW_KEYS = 4;

const IN_AGENTS = /\/(?:sub)?agents?\/(?![A-Z_-]+\.)[^/]+$/;
/** A skill's `agents` holds bare prompts, and the one under `docs` holds pages about agents. */
const UNDER_DOCS_OR_SKILL = /\/(?:docs?|skills)\//;
const IN_COMMANDS = /\/commands?\/(?:[^/]+\/)?[^/]+$/;
const IN_RULES = /\/rules\/(?:[^/]+\/)?[^/]+$/;

export const cluesOf = oncePerFile((file): Clues | null => {
  const syntax = syntaxOf(file);
  if (!syntax) return null;
  const segments = segmentsOf(file.path.toLowerCase());
  const values = valuesOf(syntax.parse(file).entries);
  return {
    syntax,
    path: `/${segments.join("/")}`,
    folders: segments.slice(-1 - NEAR_FOLDERS, -1).map((folder) => folder.replace(/^\./, "")),
    values,
    looksLikeAgent: syntax === toml ? CODEX_KEY.test(file.text) : isAgentMarkdown(file, values),
  };
});

/** Pasted text has no extension to go by. */
function syntaxOf({ path, text }: SourceFile): Syntax | null {
  if (/\.ya?ml$/i.test(path)) return null;
  if (/\.(?:md|markdown)$/i.test(path)) return markdown;
  return /\.toml$/i.test(path) || (!/^\s*---/.test(text) && CODEX_KEY.test(text)) ? toml : markdown;
}

function isAgentMarkdown(file: SourceFile, values: Values): boolean {
  const { hasHeader, failure } = markdown.parse(file);
  const path = `/${segmentsOf(file.path).join("/")}`;
  const isAmongAgents = IN_AGENTS.test(path);
  if (!hasHeader) {
    return (isAmongAgents && !UNDER_DOCS_OR_SKILL.test(path)) || misplacedKey(file.text) !== null;
  }

  const keys = new Map([...values].map(([key, value]) => [key.toLowerCase(), value]));
  const hasAgentKey = hasAnyKey(keys, AGENT_KEYS);
  const hasBoth = keys.has("name") && keys.has("description");
  if (!isAmongAgents) {
    if (hasAnyKey(values, OF_ANOTHER_KIND)) return false;
    // A slash command has a description, and often a name and a model.
    if (IN_COMMANDS.test(path)) return hasBoth && hasAnyKey(keys, ["tools", "color"]);
    if (IN_RULES.test(path) && !keys.has("name")) return false;
  }
  if (hasAnyKey(values, NEVER_IN_AGENTS)) return hasBoth && hasAgentKey;
  if (hasAnyKey(values, RARE_IN_AGENTS)) return hasBoth;
  if (keys.has("description") || hasAgentKey) return true;
  return (keys.has("name") || failure !== null) && (isAmongAgents || keys.size <= FEW_KEYS);
}
