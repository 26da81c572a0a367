import fs from "node:fs";
import type { DiskChange } from "../disk/change-files";
import { confineTo } from "../disk/confine";

/** A file that has its bytes already is not written again, though it may have become executable. */
export function setModes(root: string, changes: readonly DiskChange[]): void {
  const { placeOf } = confineTo(root);
  for (const { path, mode, expected } of changes) {
    if (mode === undefined || !expected) continue;
    const place = placeOf(path);
    try {
      if (place.ok) fs.chmodSync(place.value.file, mode);
    } catch {
      // Some disks keep no modes. The next plan shows the file as still to change.
    }
  }
}
