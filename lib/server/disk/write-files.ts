import fs from "node:fs";
import path from "node:path";
import type { RawFile } from "@/lib/formats/source-file";
import { fail, ok, type Result } from "@/lib/result";
import { confineTo } from "./confine";
import { cannotWrite } from "./disk-failure";
import { startUndoLog } from "./undo-log";
import { holds, writeAtomically } from "./write-atomically";

export interface WrittenFile {
  /** Absolute. */
  path: string;
  /** False when the file already held these bytes, and was left alone. */
  changed: boolean;
}

/**
 * Writes files that belong together under `root`. If one of them would replace other bytes
 * without `force`, or cannot be written, none is.
 */
export function writeFiles(
  root: string,
  files: readonly RawFile[],
  { force }: { force: boolean },
): Result<WrittenFile[]> {
  const { entryOf } = confineTo(root);
  const planned: (RawFile & { file: string; changed: boolean })[] = [];
  for (const { path: given, bytes } of files) {
    const relative = path.relative(root, path.resolve(root, given));
    // A link is not followed: it counts as a file that is in the way.
    const entry = entryOf(relative);
    if (!entry.ok) return entry;
    const { file, stats } = entry.value;
    if (stats && !force && !holds(file, bytes)) {
      const message = `${given} already exists with other content.`;
      return fail("conflict", message, "Pass --force to replace it.");
    }
    planned.push({ path: relative, file, bytes, changed: force || !stats });
  }

  const log = startUndoLog();
  for (const { path: relative, file, bytes } of planned.filter(({ changed }) => changed)) {
    try {
      log.write(file, bytes);
    } catch (error) {
      log.undo();
      return cannotWrite(relative, error);
    }
  }
  log.keep();
  return ok(
    planned.map((file) => ({ path: path.resolve(root, file.path), changed: file.changed })),
  );
}

/** Gives an existing file new bytes. It keeps its mode, and a link to it stays a link. */
export function rewriteFile(file: string, bytes: Uint8Array): Result<void> {
  try {
    const real = fs.realpathSync.native(file);
    // Renaming would replace a read-only file, which its owner marked so for a reason.
    fs.accessSync(real, fs.constants.W_OK);
    writeAtomically(real, bytes, { mode: fs.statSync(real).mode, isReplacement: true });
    return ok(undefined);
  } catch (error) {
    return cannotWrite(path.basename(file), error);
  }
}
