import fs from "node:fs";
import path from "node:path";
import { isInside } from "./confine";
import { holds } from "./write-atomically";

/** Finishes a move: the old copy goes, with its folder if that is then empty. An edited one stays. */
export function removeIfUnchanged(root: string, relative: string, bytes: Uint8Array): void {
  const file = path.resolve(root, relative);
  if (!holds(file, bytes)) return;
  try {
    // Through a link, the old path could be the new file, or one outside the project.
    const realRoot = fs.realpathSync.native(root);
    if (fs.realpathSync.native(file) !== path.resolve(realRoot, relative)) return;
    if (!isInside(root, file)) return;
    fs.unlinkSync(file);
    fs.rmdirSync(path.dirname(file));
  } catch {
    // The folder holds more, or is read-only. A copy that stays does no harm.
  }
}
