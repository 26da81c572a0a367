import type { SourceFiles } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";
import { inPlaceOf } from "@/lib/ship/drift-place";
import type { Target } from "@/lib/ship/target";
import type { Surveyed } from "./survey-target";

export interface Sides {
  base: SourceFiles;
  disk: SourceFiles;
  /** Changed files that are no part of the design, and so keep their base. */
  left: string[];
}

/** What a pull merges: the recorded files and the present ones, under the same paths. */
export function sidesOf(row: Surveyed, { isLinked }: Target): Sides | null {
  const { installation, design, compared, renamed } = row;
  const [definition, ...recorded] = installation.files;
  const [found, ...beside] = renamed?.files ?? row.disk;
  if (!definition || !found) return null;
  if (design.kind === "agent") {
    const left = compared
      .slice(1)
      .filter(({ state }) => state !== "in_step" && state !== "changed_in_studio");
    const paths = left.map(({ path }) => path);
    return { base: [definition, ...recorded], disk: [found, ...recorded], left: paths };
  }
  if (renamed) {
    const oldRoot =
      inPlaceOf(installation.detail)?.root ?? rootBefore(definition, found, renamed.root);
    const moved = recorded.map((file) => ({
      ...file,
      path: renamed.root + file.path.slice(oldRoot.length),
    }));
    return {
      base: [{ ...definition, path: found.path }, ...moved],
      disk: [found, ...beside],
      left: [],
    };
  }
  // Only a bundle that is kept in its own files can lose one of them by a pull.
  const isOwn = isLinked && inPlaceOf(installation.detail) !== null;
  const gone = isOwn
    ? []
    : recorded.filter(({ path }) => beside.every((file) => file.path !== path));
  return { base: [definition, ...recorded], disk: [found, ...beside, ...gone], left: [] };
}

function rootBefore(was: SourceFile, is: SourceFile, root: string): string {
  return was.path.slice(0, Math.max(0, was.path.length - (is.path.length - root.length)));
}
