import fs from "node:fs";
import path from "node:path";
import { temporaryBeside } from "./temporary-files";
import { writeAtomically } from "./write-atomically";

export interface UndoLog {
  write(file: string, bytes: Uint8Array, mode?: number): void;
  remove(file: string): void;
  /** Gives the files that could not be put back. */
  undo(): string[];
  keep(): void;
}

/** Changes to the disk that can be taken back. Old files wait beside the new, so that needs no space. */
export function startUndoLog(): UndoLog {
  const steps: { file: string; undo(): void }[] = [];
  const spares = new Set<string>();
  const folders = new Set<string>();

  function makeFolder(folder: string): void {
    if (folders.has(folder)) return;
    if (!fs.existsSync(folder)) {
      makeFolder(path.dirname(folder));
      fs.mkdirSync(folder);
      steps.push({ file: folder, undo: () => fs.rmdirSync(folder) });
    }
    folders.add(folder);
  }

  function spareFor(file: string): string {
    const spare = temporaryBeside(file);
    spares.add(spare);
    return spare;
  }

  function keep(): void {
    for (const spare of spares) succeeds(() => fs.rmSync(spare, { force: true }));
  }

  return {
    write(file, bytes, mode) {
      makeFolder(path.dirname(file));
      // Looked at afresh: where case does not count, a removal may just have freed the name.
      const old = fs.lstatSync(file, { throwIfNoEntry: false });
      if (!old) {
        writeAtomically(file, bytes, { mode, isReplacement: false });
        steps.push({ file, undo: () => fs.unlinkSync(file) });
        return;
      }
      // Renaming would replace a read-only file, which its owner marked so for a reason.
      if (old.isFile()) fs.accessSync(file, fs.constants.W_OK);
      const spare = spareFor(file);
      if (!succeeds(() => fs.linkSync(file, spare))) fs.copyFileSync(file, spare);
      const kept = old.isFile() ? old.mode : undefined;
      writeAtomically(file, bytes, { mode: mode ?? kept, isReplacement: true });
      steps.push({ file, undo: () => putBack(spare, file) });
    },
    remove(file) {
      const spare = spareFor(file);
      fs.renameSync(file, spare);
      steps.push({ file, undo: () => putBack(spare, file) });
    },
    undo() {
      const stuck = steps.toReversed().filter(({ undo }) => !succeeds(undo));
      keep();
      return stuck.map(({ file }) => file);
    },
    keep,
  };

  /** If it cannot go back, the spare is the only copy, and must outlast the clearing up. */
  function putBack(spare: string, file: string): void {
    spares.delete(spare);
    fs.renameSync(spare, file);
  }
}

/** A second try gets past a passing fault, such as a virus scanner that holds the file. */
function succeeds(operation: () => void, tries = 2): boolean {
  try {
    operation();
    return true;
  } catch {
    return tries > 1 && succeeds(operation, tries - 1);
  }
}
