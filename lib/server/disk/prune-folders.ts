import fs from "node:fs";
import { posix } from "node:path";
import type { DiskChange } from "./change-files";
import { confineTo } from "./confine";

/** Removes the folders that the removals among these changes have left empty. */
export function pruneFolders(root: string, changes: readonly DiskChange[]): void {
  const { entryOf } = confineTo(root);
  const removals = changes.filter(({ bytes }) => !bytes);
  for (const start of new Set(removals.map(({ path }) => posix.dirname(path)))) {
    try {
      for (let folder = start; folder !== "."; folder = posix.dirname(folder)) {
        const entry = entryOf(folder);
        if (entry.ok) fs.rmdirSync(entry.value.file);
      }
    } catch {
      // It holds something else, and so do the folders above it.
    }
  }
}
