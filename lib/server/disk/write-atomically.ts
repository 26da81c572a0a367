import fs from "node:fs";
import { temporaryBeside } from "./temporary-files";

/**
 * The file has its old bytes or all of the new, whenever the process ends. It is a new file, so a
 * hard link to the old one is not written through. Its folder must exist.
 */
export function writeAtomically(
  file: string,
  bytes: Uint8Array,
  { mode, isReplacement }: { mode: number | undefined; isReplacement: boolean },
): void {
  const temporary = temporaryBeside(file);
  const descriptor = fs.openSync(temporary, "wx", mode);
  try {
    try {
      fs.writeFileSync(descriptor, bytes);
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      // Only a replacement can lose text in a power cut, so only it waits for the disk.
      if (isReplacement) fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
}

/** Whether the file can be read, and has exactly these bytes. */
export function holds(file: string, bytes: Uint8Array): boolean {
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    return !!stats?.isFile() && stats.size === bytes.length && fs.readFileSync(file).equals(bytes);
  } catch {
    return false;
  }
}
