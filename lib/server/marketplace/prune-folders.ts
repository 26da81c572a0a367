import fs from "node:fs";
import { posix } from "node:path";
import { confineTo } from "../disk/confine";

/** Removes the folders that these files' removal has left empty. */
export function pruneFolders(root: string, removed: readonly string[]): void {
  const { entryOf } = confineTo(root);
  for (const start of new Set(removed.map(posix.dirname))) {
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
