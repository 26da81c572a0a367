import type { FileError, RawFile, SourceFile } from "@/lib/formats/source-file";
import { ok, type Result } from "@/lib/result";
import { type Compared, compareFiles, type Present } from "@/lib/ship/drift-compare";
import { inPlaceOf } from "@/lib/ship/drift-place";
import type { Target } from "@/lib/ship/target";
import type { Db } from "../database/client";
import { findRenames } from "./find-renames";
import { readPresent } from "./read-present";
import { readStudioSides } from "./read-studio-sides";
import { readTracked, type Tracked } from "./read-tracked";
import { type Definition, type Scan, scanFolder } from "./scan-folder";

export interface Surveyed extends Tracked {
  compared: Compared[];
  /** Its files that are there and can be read, in the recorded order. */
  disk: SourceFile[];
  /** Where it is now, if its definition has gone from the recorded path. */
  renamed: Definition | null;
}

export interface Survey {
  rows: Surveyed[];
  untracked: Definition[];
  broken: FileError[];
  searched: RawFile[];
}

const NOT_SCANNED: Scan = { untracked: [], bundles: new Map(), broken: [], files: [] };

/** Compares what was recorded with the target and with the studio, for every design or for one. */
export async function surveyTarget(
  db: Db,
  target: Target,
  designId?: string,
): Promise<Result<Survey>> {
  const all = await readTracked(db, target);
  const wanted = all.filter(({ design }) => designId === undefined || design.id === designId);
  const read = await readPresent(
    target,
    wanted.map(({ installation }) => installation),
  );
  if (!read.ok) return read;
  const present = read.value;

  const gone = wanted.filter((one) => present.get(definitionOf(one)) === null);
  // One agent that is where it was needs no search of the folder.
  const needsScan = !designId || gone.length > 0 || wanted[0]?.design.kind === "team";
  const scan = target.isLinked && needsScan ? await scanFolder(db, target, all) : NOT_SCANNED;
  const renames = findRenames(gone, scan.untracked);
  const studios = await readStudioSides(db, target, wanted, all);

  const rows = wanted.map((tracked): Surveyed => {
    const { files: base, detail } = tracked.installation;
    const disk = new Map<string, Present>(
      base.map(({ path }) => [path, present.get(path) ?? null]),
    );
    const bundle = inPlaceOf(detail) && scan.bundles.get(definitionOf(tracked));
    for (const file of bundle?.files ?? []) if (!disk.has(file.path)) disk.set(file.path, file);
    const studio = tracked.isBehind ? (studios.get(tracked) ?? null) : base;
    return {
      ...tracked,
      compared: compareFiles({ base, disk, studio }),
      disk: [...disk.values()].flatMap((file) => (file && "text" in file ? file : [])),
      renamed: renames.get(tracked) ?? null,
    };
  });
  const taken = new Set(renames.values());
  return ok({
    rows,
    untracked: designId ? [] : scan.untracked.filter((definition) => !taken.has(definition)),
    broken: designId ? [] : scan.broken,
    searched: scan.files,
  });
}

function definitionOf({ installation }: Tracked): string {
  return installation.files[0]?.path ?? "";
}
