import { fileNameOf, foldersUnder, segmentsOf } from "../paths";
import type { SourceFile } from "../source-file";
import { misplacedKey } from "../syntax/frontmatter";
import { type Parsed, type Values, valuesOf } from "../syntax/syntax";
import { type Dialect, hasAnyKey } from "./dialect";

/** From the strongest evidence to the weakest. */
const SCORE = { suffix: 200, folder: 100, keys: 30, claudeKeys: 20, hint: 6, plain: 5 };

const OTHER_MARKDOWN_KEYS = [
  "title",
  "layout",
  "permalink",
  "slug",
  "date",
  "sidebar_position",
  "about",
  "applyTo",
  "globs",
  "alwaysApply",
];
const AGENT_KEYS = ["tools", "model", "color", "mode", "permission", "disallowedtools"];
const CODEX_KEY = /^\s*developer[_-]instructions\s*=/m;
const HINT_DEPTH = 3;

export function detect(dialect: Dialect, file: SourceFile): number {
  const { id, syntax, suffix } = dialect;
  const isToml =
    /\.toml$/i.test(file.path) ||
    (!/\.(?:md|markdown)$/i.test(file.path) && CODEX_KEY.test(file.text));
  if (/\.ya?ml$/i.test(file.path) || isToml !== (syntax.kind === "toml")) return 0;
  if (
    suffix.lastIndexOf(".") > 0 &&
    `/${segmentsOf(file.path).join("/")}`.toLowerCase().endsWith(suffix.toLowerCase())
  ) {
    return SCORE.suffix;
  }
  if (id === "skill") return 0;
  if (isInHostFolder(dialect, file.path)) return SCORE.folder;

  const parsed = syntax.parse(file);
  const values = valuesOf(parsed.entries);
  if (isToml) return CODEX_KEY.test(file.text) || dialect.recognises(values) ? SCORE.keys : 0;
  if (!looksLikeAgent(file, parsed, values)) return 0;

  const folders = segmentsOf(file.path).slice(-1 - HINT_DEPTH, -1);
  const hint = folders.some((folder) => folder.toLowerCase().replace(/^\./, "") === id)
    ? SCORE.hint
    : 0;
  // Legion's and Guild's files have Claude Code's keys too, so those count for less.
  if (dialect.recognises(values)) return hint + (id === "claude" ? SCORE.claudeKeys : SCORE.keys);
  return hint + (id === "claude" ? SCORE.plain : 0);
}

/** The folders that a host reads. Legion's `agents` is anybody's, and proves nothing. */
export function hostFolders({ id, folder }: Pick<Dialect, "id" | "folder">): string[] {
  if (id === "opencode")
    return [folder, ".opencode/agent", ".config/opencode/agents", ".config/opencode/agent"];
  return [folder];
}

function isInHostFolder(dialect: Dialect, path: string): boolean {
  return (
    dialect.folder.startsWith(".") &&
    hostFolders(dialect).some((folder) => foldersUnder(path, folder))
  );
}

/** A broken definition has to pass too, or it would be skipped where it should be reported. */
function looksLikeAgent({ path, text }: SourceFile, parsed: Parsed, values: Values): boolean {
  if (!parsed.hasHeader) {
    const isAmongAgents = /^(?:sub)?agents?$/i.test(segmentsOf(path).at(-2) ?? "");
    return misplacedKey(text) !== null || (isAmongAgents && !/^[A-Z_-]+\./.test(fileNameOf(path)));
  }
  const keys = new Set([...values.keys()].map((key) => key.toLowerCase()));
  const identifying = ["name", "description"].filter((key) => keys.has(key)).length;
  const hasAgentKey = AGENT_KEYS.some((key) => keys.has(key));
  if (hasAnyKey(values, OTHER_MARKDOWN_KEYS)) {
    return (
      identifying === 2 &&
      (hasAgentKey || !hasAnyKey(values, ["layout", "permalink", "about", "applyTo", "globs"]))
    );
  }
  return identifying > 0 || hasAgentKey || parsed.failure !== null;
}
