import type { RawFile } from "@/lib/formats/source-file";
import { fail, type Result } from "@/lib/result";

export interface TreeEntry {
  /** From the tree's root, with forward slashes. */
  path: string;
  kind: "file" | "executable" | "link" | "submodule";
  size: number;
}

/** A folder, a commit or an archive that skills are taken from. */
export interface Tree {
  /** Everything under a folder, which is empty or ends with a slash. No link is followed. */
  list(folder: string): Promise<Result<TreeEntry[]>>;
  /** In the same order. A link's bytes are the path that it points to. */
  read(entries: readonly TreeEntry[]): Promise<Result<Uint8Array[]>>;
}

/** A path under the skill's folder. The mode is 0o755 or 0o644. */
export type SkillFile = RawFile & { mode: number };

export interface SkillFolder {
  /** Where its SKILL.md was, at the source. */
  skillPath: string;
  files: SkillFile[];
  /** Links that lead out of it, submodules and `.env` files. */
  leftOut: string[];
}

export const PLAIN_MODE = 0o644;
export const EXECUTABLE_MODE = 0o755;

export function tooManyEntries(): Result<never> {
  return fail(
    "limit",
    "The source has more than the limit of 20,000 files.",
    "Give the path of the skill's own folder.",
  );
}
