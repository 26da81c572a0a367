import fs from "node:fs";
import path from "node:path";
import type { Allowance } from "@/lib/formats/archive";
import { mightBeDefinition } from "@/lib/formats/discover-agents";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { mightBeEvals } from "@/lib/formats/guild/places";
import type { FileError, RawFile } from "@/lib/formats/source-file";
import { mightDefineTeam, teamSignsIn } from "@/lib/formats/team/team-signs";
import { LIMITS } from "@/lib/limits";
import { describeFailure, type Result } from "@/lib/result";
import { describeDiskError } from "./disk-failure";
import { LEFT_OUT } from "./files-under";

const MB = 1024 * 1024;

/** Paths are absolute, with forward slashes. An archive's entries continue the archive's path. */
export interface Collection {
  files: RawFile[];
  /** The files that were asked for one by one, rather than met in a folder. */
  named: Set<string>;
  /** The files that came out of an archive, and so cannot be written back. */
  archived: Set<string>;
  /** How many files were passed over by their name alone. */
  skipped: number;
  /** Files that are there but were not read. */
  refused: FileError[];
  /** Paths that lead nowhere, and folders that cannot be listed. */
  unreachable: FileError[];
}

export type OnProgress = (done: number, total: number) => void;

interface Search {
  collection: Collection;
  /** From a file's real path to the path by which it was first met, so that it is read once. */
  candidates: Map<string, string>;
  visitedFolders: Set<string>;
  /** The files that their names say nothing for, with their bytes if they came out of an archive. */
  passedOver: Map<string, Uint8Array | null>;
  /** Set at the first archive. */
  allowance?: Allowance;
}

/**
 * Reads files, folders and zips. One that fails is reported, and the rest go through. A team's
 * definition brings in the rest of its bundle.
 */
export async function collectFiles(
  paths: readonly string[],
  onProgress?: OnProgress,
  from?: AnyFormatId,
): Promise<Collection> {
  const collection: Collection = {
    files: [],
    named: new Set(),
    archived: new Set(),
    skipped: 0,
    refused: [],
    unreachable: [],
  };
  const search: Search = {
    collection,
    candidates: new Map(),
    visitedFolders: new Set(),
    passedOver: new Map(),
  };
  for (const given of new Set(paths.map(portablePath))) visitNamed(given, search);

  let done = 0;
  for (const file of search.candidates.values()) {
    await readInto(search, file);
    onProgress?.(++done, search.candidates.size);
  }
  const options = { from, named: collection.named };
  const signs = teamSignsIn(collection.files, options);
  if (signs.length > 0) {
    const { collectBundles } = await import("./collect-bundles");
    for (const file of collectBundles(signs, collection.files, search.passedOver, options)) {
      collection.files.push(file);
      if (search.passedOver.get(file.path)) collection.archived.add(file.path);
      search.passedOver.delete(file.path);
    }
  }
  return { ...collection, skipped: search.passedOver.size };
}

function isWanted(file: string): boolean {
  return mightBeDefinition(file) || mightDefineTeam(file) || mightBeEvals(file);
}

/** Absolute and with forward slashes, which every system accepts and the formats expect. */
export function portablePath(file: string): string {
  return path.resolve(file).replaceAll(path.sep, "/");
}

function visitNamed(given: string, search: Search): void {
  try {
    const real = fs.realpathSync.native(given);
    if (fs.statSync(real).isDirectory()) visitFolder(given, real, search);
    else search.collection.named.add(addCandidate(given, real, search));
  } catch (error) {
    search.collection.unreachable.push(errorAt(given, describeDiskError(error)));
  }
}

function visitFolder(folder: string, real: string, search: Search): void {
  if (search.visitedFolders.has(real)) return;
  search.visitedFolders.add(real);

  const entries = fs.readdirSync(folder, { withFileTypes: true });
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    if (LEFT_OUT.has(entry.name)) continue;
    const child = path.posix.join(folder, entry.name);
    try {
      const isLink = entry.isSymbolicLink();
      const realChild = isLink ? fs.realpathSync.native(child) : path.join(real, entry.name);
      const kind = isLink ? fs.statSync(realChild) : entry;
      if (kind.isDirectory()) visitFolder(child, realChild, search);
      else if (kind.isFile() && isWanted(child)) addCandidate(child, realChild, search);
      else search.passedOver.set(child, null);
    } catch (error) {
      // A broken link matters only where its name promises a definition.
      if (entry.isDirectory() || mightBeDefinition(child)) {
        search.collection.unreachable.push(errorAt(child, describeDiskError(error)));
      } else search.passedOver.set(child, null);
    }
  }
}

function addCandidate(file: string, real: string, { candidates }: Search): string {
  const first = candidates.get(real) ?? file;
  candidates.set(real, first);
  return first;
}

async function readInto(search: Search, file: string): Promise<void> {
  const { collection } = search;
  // The zip library takes as long to load as a hundred files take to read, and few runs need it.
  const zip = isWanted(file) ? null : await import("@/lib/formats/archive");
  const isArchive = zip?.isArchive(file) ?? false;
  try {
    const refusal = refusalOf(fs.statSync(file), isArchive);
    if (refusal) {
      collection.refused.push(errorAt(file, refusal));
      return;
    }
    const raw = { path: file, bytes: fs.readFileSync(file) };
    if (zip && isArchive) {
      search.allowance ??= zip.fullAllowance();
      addEntries(search, file, zip.unpackArchive(raw, search.allowance));
    } else collection.files.push(raw);
  } catch (error) {
    collection.refused.push(errorAt(file, describeDiskError(error)));
  }
}

/** Decided without opening the file: a huge one costs no memory, and a pipe cannot hang us. */
function refusalOf(stats: fs.Stats, isArchive: boolean): string | null {
  if (!stats.isFile()) return "This is not an ordinary file. Name a file, a folder or a zip.";
  const [limit, kind, remedy] = isArchive
    ? [LIMITS.archiveBytes, "an archive", "Unpack it and name the folder."]
    : [LIMITS.fileBytes, "a file", "Shorten it, or move long material to files of its own."];
  return stats.size > limit
    ? `This is larger than ${limit / MB} MB, the limit for ${kind}. ${remedy}`
    : null;
}

function addEntries(
  { collection, passedOver }: Search,
  archive: string,
  unpacked: Result<RawFile[]>,
): void {
  if (!unpacked.ok) {
    collection.refused.push(errorAt(archive, describeFailure(unpacked.error)));
    return;
  }
  for (const entry of unpacked.value) {
    if (entry.path.split("/").some((part) => LEFT_OUT.has(part))) continue;
    const file = `${archive}/${entry.path}`;
    if (isWanted(file)) {
      collection.files.push({ path: file, bytes: entry.bytes });
      collection.archived.add(file);
    } else passedOver.set(file, entry.bytes);
  }
}

function errorAt(file: string, message: string): FileError {
  return { path: file, line: 1, message };
}
