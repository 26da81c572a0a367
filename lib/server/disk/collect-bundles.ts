import fs from "node:fs";
import type { DiscoverOptions } from "@/lib/formats/discover-agents";
import type { RawFile } from "@/lib/formats/source-file";
import { findTeams, pathsIn } from "@/lib/formats/team/discover-teams";
import { isFolder, isInReach, type TeamSign } from "@/lib/formats/team/team-signs";
import { LIMITS } from "@/lib/limits";
import { filesUnder } from "./files-under";

/**
 * The files that the teams among `collected` still lack, from the disk or from the entries of an
 * archive that were passed over. Their neighbours, which nobody asked for, are left out.
 */
export function collectBundles(
  signs: readonly TeamSign[],
  collected: readonly RawFile[],
  passedOver: ReadonlyMap<string, Uint8Array | null>,
  options: DiscoverOptions,
): RawFile[] {
  const known = new Set(collected.map(({ path }) => path));
  const nearby = signs.flatMap((sign) => {
    const onDisk = sign.reach.flatMap((place) => (isFolder(place) ? filesUnder(place) : place));
    return [...onDisk, ...passedOver.keys()].filter((path) => isInReach(sign, path));
  });
  const candidates = [...new Set(nearby)]
    .filter((path) => !known.has(path))
    .flatMap((path) => {
      const bytes = passedOver.get(path) ?? bytesOf(path);
      return bytes ? { path, bytes } : [];
    });
  if (candidates.length === 0) return [];

  const teams = findTeams([...collected, ...candidates], options);
  const wanted = new Set(teams.filter(({ path }) => known.has(path)).flatMap(pathsIn));
  return candidates.filter(({ path }) => wanted.has(path));
}

/** A file that is not there, or cannot be read, is for the team's own format to miss. */
function bytesOf(file: string): Uint8Array | null {
  try {
    const stats = fs.statSync(file);
    return stats.isFile() && stats.size <= LIMITS.fileBytes ? fs.readFileSync(file) : null;
  } catch {
    return null;
  }
}
