import type { Content, SourceFiles } from "@/lib/formats/content";
import { discover } from "@/lib/formats/discover";
import { keyOf } from "@/lib/formats/export-item";
import { isTeamFormat } from "@/lib/formats/format-id";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { movedFiles } from "@/lib/formats/team/convert-team";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { collectFiles } from "../disk/collect-files";
import { confineTo } from "../disk/confine";
import { leftByInstall } from "./left-by-install";
import { prefixOf } from "./prefix-of";
import type { Tracked } from "./read-tracked";

/** Claude Code keeps whole copies of the repository here. */
const WORKTREES = /(?:^|\/)\.claude\/worktrees\//;
const DEFINITIONS = /(?:^|\/)agents?\//;

/** An agent or a team in the folder. Its `files` have paths from the folder's root. */
export interface Definition {
  content: Content;
  root: string;
  files: SourceFiles;
}

export interface Scan {
  /** Those that no design came from, and that Muster did not write. */
  untracked: Definition[];
  /** Every team by its definition's path, since one that is tracked may have gained a file. */
  bundles: Map<string, Definition>;
  broken: FileError[];
  /** What was searched, with absolute paths, as an import takes it. */
  files: RawFile[];
}

/** Searches a linked folder as `import` would, without parsing the agents that are tracked. */
export async function scanFolder(
  db: Db,
  target: Target,
  tracked: readonly Tracked[],
): Promise<Scan> {
  const prefix = prefixOf(target);
  const inside = (path: string): string => path.slice(prefix.length);
  const known = pathsOf(tracked);
  const plain = pathsOf(
    tracked.filter(
      ({ design, installation }) => design.kind === "agent" || !isTeamFormat(installation.format),
    ),
  );
  const { placeOf } = confineTo(target.address);
  const collected = await collectFiles([target.address]);
  const files = collected.files.filter(({ path }) => {
    const own = inside(path);
    return !plain.has(keyOf(own)) && !WORKTREES.test(own) && placeOf(own).ok;
  });

  const { found, teams, errors } = discover(files);
  // A file too large to read may be anything, so it counts only in a folder of definitions.
  const unread = collected.refused.filter(({ path }) => {
    const own = inside(path);
    return DEFINITIONS.test(own) && !WORKTREES.test(own);
  });
  const agents = found.map(({ content }) => ({
    content,
    root: "",
    files: movedFiles(content.files, inside),
  }));
  const bundles = teams.map(({ content, root }) => ({
    content,
    root: inside(root),
    files: movedFiles(content.files, (path) => inside(root) + path),
  }));
  const unknown = [...agents, ...bundles].filter(({ files }) => !known.has(keyOf(files[0].path)));
  const isLeft = unknown.length > 0 ? await leftByInstall(db, target, tracked) : () => false;
  return {
    untracked: unknown.filter((definition) => !isLeft(definition.files[0])),
    bundles: new Map(bundles.map((bundle) => [bundle.files[0].path, bundle])),
    broken: [...unread, ...errors]
      .map(({ path, line, message }) => ({ path: inside(path), line, message }))
      .filter(({ path }) => !known.has(keyOf(path))),
    files,
  };
}

function pathsOf(tracked: readonly Tracked[]): Set<string> {
  return new Set(
    tracked.flatMap(({ installation }) => installation.files.map(({ path }) => keyOf(path))),
  );
}
