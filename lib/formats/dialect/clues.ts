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
const CODEX_KEY = /^[^\S\r\n]*developer[_-]instructions\s*=/m;
const AGENT_KEYS = ["tools", "model", "color", "mode", "permission", "disallowedtools"];

/** Keys of site pages, issue templates and editor rules. An agent might have one of the second kind. */
const NEVER_IN_AGENTS = ["layout", "permalink", "about", "applyTo", "globs", "alwaysApply"];
const RARE_IN_AGENTS = ["title", "slug", "date", "sidebar_position"];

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
  if (!hasHeader) {
    const isAmongAgents = /(?:^|[/\\])(?:sub)?agents?[/\\](?![A-Z_-]+\.)[^/\\]+$/.test(file.path);
    return isAmongAgents || misplacedKey(file.text) !== null;
  }
  const keys = new Set([...values.keys()].map((key) => key.toLowerCase()));
  const hasAgentKey = AGENT_KEYS.some((key) => keys.has(key));
  const hasBoth = keys.has("name") && keys.has("description");
  if (hasAnyKey(values, NEVER_IN_AGENTS)) return hasBoth && hasAgentKey;
  if (hasAnyKey(values, RARE_IN_AGENTS)) return hasBoth;
  return keys.has("name") || keys.has("description") || hasAgentKey || failure !== null;
}
