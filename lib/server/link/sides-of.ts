import type { SourceFiles } from "@/lib/formats/content";
import type { SourceFile } from "@/lib/formats/source-file";
import { inPlaceOf } from "@/lib/ship/drift-place";
import type { Surveyed } from "./survey-target";

export interface Sides {
  base: SourceFiles;
  disk: SourceFiles;
  /** Changed files that are no part of the design, and so keep their base. */
  left: string[];
}

/** What a pull merges: the recorded files and the present ones, under the same paths. */
export function sidesOf(row: Surveyed): Sides | null {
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
  const base: SourceFiles = [definition, ...recorded];
  if (inPlaceOf(installation.detail)) return { base, disk: [found, ...beside], left: [] };
  // A file that was made from the draft takes nothing with it when it goes.
  const others = recorded.map((was) => beside.find(({ path }) => path === was.path) ?? was);
  const left = compared.flatMap(({ path, state }) => (state === "missing" ? path : []));
  return { base, disk: [found, ...others], left };
}

function rootBefore(was: SourceFile, is: SourceFile, root: string): string {
  return was.path.slice(0, Math.max(0, was.path.length - (is.path.length - root.length)));
}
