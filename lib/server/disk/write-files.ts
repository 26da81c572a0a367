import fs from "node:fs";
import path from "node:path";
import type { RawFile } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import { explainDiskError, systemCodeOf } from "./disk-failure";

export interface WrittenFile {
  /** Absolute. */
  path: string;
  /** False when the file already held these bytes, and was left alone. */
  changed: boolean;
}

/**
 * Writes files that belong together under `root`. If one of them would replace other bytes
 * without `force`, none is written.
 */
export function writeFiles(
  root: string,
  files: readonly RawFile[],
  { force }: { force: boolean },
): Result<WrittenFile[]> {
  const planned: (RawFile & { existing: fs.Stats | undefined; changed: boolean })[] = [];
  for (const { path: relative, bytes } of files) {
    const target = path.resolve(root, relative);
    if (!isInside(root, target)) {
      return fail("forbidden", `${relative} lies outside the output folder.`, "Rename the agent.");
    }
    try {
      // A link is not followed: it counts as a file that is in the way.
      const existing = fs.lstatSync(target, { throwIfNoEntry: false });
      if (existing && !force && !holds(target, bytes)) {
        const message = `${relative} already exists with other content.`;
        return fail("conflict", message, "Pass --force to replace it.");
      }
      planned.push({ path: target, bytes, existing, changed: force || !existing });
    } catch (error) {
      return cannotWrite(relative, error);
    }
  }

  for (const file of planned.filter(({ changed }) => changed)) {
    try {
      writeAtomically(file.path, file.bytes, file.existing?.isFile() ? file.existing : undefined);
    } catch (error) {
      return cannotWrite(path.relative(root, file.path), error);
    }
  }
  return ok(planned.map((file) => ({ path: file.path, changed: file.changed })));
}

/** Gives an existing file new bytes. It keeps its mode, and a link to it stays a link. */
export function rewriteFile(file: string, bytes: Uint8Array): Result<void> {
  try {
    const real = fs.realpathSync.native(file);
    // Renaming would replace a read-only file, which its owner marked so for a reason.
    fs.accessSync(real, fs.constants.W_OK);
    writeAtomically(real, bytes, fs.statSync(real));
    return ok(undefined);
  } catch (error) {
    return cannotWrite(path.basename(file), error);
  }
}

/** Whether the file can be read, and has exactly these bytes. */
export function holds(file: string, bytes: Uint8Array): boolean {
  try {
    const stats = fs.statSync(file);
    return stats.isFile() && stats.size === bytes.length && fs.readFileSync(file).equals(bytes);
  } catch {
    return false;
  }
}

export function isInside(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== "" && relative.split(path.sep)[0] !== ".." && !path.isAbsolute(relative);
}

function writeAtomically(target: string, bytes: Uint8Array, replaced?: fs.Stats): void {
  // No host loads this name, and its length does not grow with the target's.
  const name = `.muster-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`;
  const temporary = path.join(path.dirname(target), name);
  const descriptor = createFile(temporary, replaced?.mode);
  try {
    try {
      fs.writeFileSync(descriptor, bytes);
      if (replaced) {
        fs.fchmodSync(descriptor, replaced.mode);
        // Only a replacement can lose text in a power cut, so only it waits for the disk.
        fs.fsyncSync(descriptor);
      }
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

function createFile(file: string, mode: number | undefined): number {
  try {
    return fs.openSync(file, "wx", mode);
  } catch (error) {
    if (systemCodeOf(error) !== "ENOENT") throw error;
    fs.mkdirSync(path.dirname(file), { recursive: true });
    return fs.openSync(file, "wx", mode);
  }
}

function cannotWrite(name: string, error: unknown): Result<never> {
  const { message, remedy } = explainDiskError(error);
  return fail("unavailable", `${name} could not be written. ${message}`, remedy);
}
