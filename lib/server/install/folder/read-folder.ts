import fs from "node:fs";
import path from "node:path";
import { decodeFile } from "@/lib/formats/encoding";
import { keyOf } from "@/lib/formats/export-item";
import type { SourceFile } from "@/lib/formats/source-file";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { confineTo } from "../../disk/confine";
import { explainDiskError } from "../../disk/disk-failure";
import type { Original } from "./originals";

export interface OnDisk extends Original {
  /** Null when it is not text. */
  file: SourceFile | null;
}

export interface FolderReader {
  /** Null when there is no such file. */
  read(relative: string): Result<OnDisk | null>;
  /** A file beside it whose name differs only in case. */
  twinOf(relative: string): string | null;
  /** The names in a folder, in lower case. */
  namesIn(folder: string): string[];
  /** The folders on the way to a file that are not there yet. */
  missingFolders(relative: string): string[];
}

/** Reads a target's files, and none outside it. */
export function readFolder(root: string): FolderReader {
  const { placeOf } = confineTo(root);
  const listings = new Map<string, Map<string, string> | null>();

  function listingOf(folder: string): Map<string, string> | null {
    if (!listings.has(folder)) listings.set(folder, list(path.join(root, folder)));
    return listings.get(folder) ?? null;
  }

  function missingFolders(relative: string): string[] {
    const folder = path.posix.dirname(relative);
    return folder === "." || listingOf(folder) ? [] : [...missingFolders(folder), folder];
  }

  return {
    read(relative) {
      const place = placeOf(relative);
      if (!place.ok) return place;
      const { file, stats } = place.value;
      return stats ? readFile(relative, file, stats) : ok(null);
    },
    twinOf(relative) {
      const { dir, base } = path.posix.parse(relative);
      const name = listingOf(dir || ".")?.get(keyOf(base));
      return name && name.normalize() !== base.normalize() ? path.posix.join(dir, name) : null;
    },
    namesIn: (folder) => [...(listingOf(folder)?.keys() ?? [])],
    missingFolders,
  };
}

function list(folder: string): Map<string, string> | null {
  try {
    return new Map(fs.readdirSync(folder).map((name) => [keyOf(name), name]));
  } catch {
    return fs.existsSync(folder) ? new Map() : null;
  }
}

function readFile(relative: string, file: string, stats: fs.Stats): Result<OnDisk> {
  if (!stats.isFile() || stats.size > LIMITS.fileBytes) {
    const what = stats.isFile() ? "is too large to be put back later" : "is not an ordinary file";
    return fail("conflict", `${relative} is in the way, and ${what}.`, "Move it away.");
  }
  try {
    const bytes = fs.readFileSync(file);
    const decoded = decodeFile({ path: relative, bytes });
    return ok({ bytes, mode: stats.mode & 0o7777, file: decoded.ok ? decoded.value : null });
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `${relative} could not be read. ${message}`, remedy);
  }
}
