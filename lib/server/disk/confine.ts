import fs from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import { cannotWrite } from "./disk-failure";

export interface Place {
  /** Absolute, with every link on the way resolved. */
  file: string;
  /** Undefined when nothing is there. */
  stats: fs.Stats | undefined;
}

export interface Confinement {
  /** The name itself, which may be a link. */
  entryOf(relative: string): Result<Place>;
  /** What the name leads to. */
  placeOf(relative: string): Result<Place>;
}

/**
 * Says where paths under `root` really lie. A link is followed only while it stays inside, and
 * git's own folder counts as outside. Folders are looked at once, so make one for each operation.
 */
export function confineTo(root: string): Confinement {
  const folders = new Map<string, Result<string>>();
  let realRoot: string | undefined;
  const top = (): string => (realRoot ??= realPathOf(path.resolve(root)));

  function follow(relative: string, place: Place): Result<Place> {
    if (!place.stats?.isSymbolicLink()) return ok(place);
    if (!fs.existsSync(place.file)) return badLink(relative, "that leads nowhere");
    const file = fs.realpathSync.native(place.file);
    const isOurs = file === top() || (isInside(top(), file) && isPlain(path.relative(top(), file)));
    if (!isOurs) return badLink(relative, `to ${file}, outside the folder's own files`);
    return ok({ file, stats: fs.statSync(file) });
  }

  function folderOf(relative: string): Result<string> {
    if (relative === ".") return ok(top());
    const known = folders.get(relative);
    if (known) return known;
    const place = placeOf(relative);
    const folder = place.ok ? ok(place.value.file) : place;
    folders.set(relative, folder);
    return folder;
  }

  function entryOf(relative: string): Result<Place> {
    if (!isPlain(relative)) {
      return fail("forbidden", `${relative} lies outside the output folder.`, "Rename the agent.");
    }
    const folder = folderOf(path.dirname(relative));
    if (!folder.ok) return folder;
    const file = path.join(folder.value, path.basename(relative));
    return ok({ file, stats: fs.lstatSync(file, { throwIfNoEntry: false }) });
  }

  function placeOf(relative: string): Result<Place> {
    const entry = entryOf(relative);
    return entry.ok ? follow(relative, entry.value) : entry;
  }

  return { entryOf: explained(entryOf), placeOf: explained(placeOf) };
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== "" && relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

/** Windows takes either slash, and drops dots and spaces from the end of a name. */
function isPlain(relative: string): boolean {
  if (path.win32.isAbsolute(relative) || relative.includes("\0")) return false;
  return relative.split(/[/\\]/).every((name) => !/^(?:\.git)?[. ]*$/i.test(name));
}

/** Of a folder that need not exist yet. */
export function realPathOf(folder: string): string {
  if (fs.existsSync(folder)) return fs.realpathSync.native(folder);
  const parent = path.dirname(folder);
  return parent === folder ? folder : path.join(realPathOf(parent), path.basename(folder));
}

function badLink(relative: string, where: string): Result<never> {
  const remedy = "Put a real file or folder in its place, or choose the folder that it leads to.";
  return fail("forbidden", `${relative} is a link ${where}.`, remedy);
}

function explained(find: Confinement["placeOf"]): Confinement["placeOf"] {
  return (relative) => {
    try {
      return find(relative);
    } catch (error) {
      return cannotWrite(relative, error);
    }
  };
}
