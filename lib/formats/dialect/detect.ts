import type { SourceFile } from "../source-file";
import { cluesOf } from "./clues";
import type { Dialect } from "./dialect";

/** From the strongest evidence to the weakest. */
const SCORE = { suffix: 200, folder: 100, keys: 30, claudeKeys: 20, hint: 6, plain: 5 };

const OPENCODE_FOLDERS = [".opencode/agent", ".config/opencode/agents", ".config/opencode/agent"];

export function detect(dialect: Dialect, file: SourceFile): number {
  const { id, syntax, suffix, folder } = dialect;
  const clues = cluesOf(file);
  if (clues?.syntax !== syntax) return 0;
  const { path, folders, values, looksLikeAgent } = clues;

  const isTellingSuffix = suffix.lastIndexOf(".") > 0;
  if (isTellingSuffix && path.endsWith(suffix.toLowerCase())) return SCORE.suffix;
  if (id === "skill") return 0;
  // Legion's `agents` is anybody's folder, and proves nothing.
  if (folder.startsWith(".") && hostFolders(dialect).some((own) => path.includes(`/${own}/`))) {
    return SCORE.folder;
  }
  if (id === "codex") return looksLikeAgent || dialect.recognises(values) ? SCORE.keys : 0;
  if (!looksLikeAgent) return 0;

  const hint = folders.includes(id) ? SCORE.hint : 0;
  // Legion's and Guild's files have Claude Code's keys too, so those count for less.
  if (dialect.recognises(values)) return hint + (id === "claude" ? SCORE.claudeKeys : SCORE.keys);
  return hint + (id === "claude" ? SCORE.plain : 0);
}

/** Every folder that a host reads, in a project or in the user's home. */
export function hostFolders({ id, folder }: Pick<Dialect, "id" | "folder">): string[] {
  return id === "opencode" ? [folder, ...OPENCODE_FOLDERS] : [folder];
}
