import fs from "node:fs";
import path from "node:path";
import { isRunning } from "./is-running";

const TEMPORARY = /^\.muster-(\d+)-([a-z0-9]+)-[a-z0-9]+\.tmp$/;

/** In a container every run has the same process id, and this tells them apart. */
const RUN = Math.round(performance.timeOrigin).toString(36);

/** No host loads this name, and its length does not grow with the file's. */
export function temporaryBeside(file: string): string {
  const name = `.muster-${process.pid}-${RUN}-${Math.random().toString(36).slice(2)}.tmp`;
  return path.join(path.dirname(file), name);
}

/** Removes what a process that was killed left in a folder. */
export function sweepTemporaries(folder: string): void {
  try {
    for (const name of fs.readdirSync(folder)) {
      const [, pid, run] = TEMPORARY.exec(name) ?? [];
      if (!pid) continue;
      const isInUse = Number(pid) === process.pid ? run === RUN : isRunning(Number(pid));
      if (!isInUse) fs.unlinkSync(path.join(folder, name));
    }
  } catch {
    // The folder is not there yet, or is read-only, which a write will report.
  }
}
