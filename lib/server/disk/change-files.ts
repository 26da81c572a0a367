import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import { confineTo, type Place } from "./confine";
import { cannotWrite } from "./disk-failure";
import { sweepTemporaries } from "./temporary-files";
import { startUndoLog, type UndoLog } from "./undo-log";
import { holds } from "./write-atomically";

export interface DiskChange {
  /** Relative to the root, with forward slashes. */
  path: string;
  /** Null removes the file. */
  bytes: Uint8Array | null;
  /** Left out, a file keeps the mode that it has. */
  mode?: number | undefined;
  /** What the file held when the change was decided, or null for no file. Anything else stops it. */
  expected?: Uint8Array | null | undefined;
}

type Placed = DiskChange & Place;

/**
 * Makes all of the changes under `root` and reads them back, or leaves it as it was. `finish` runs
 * while they can still be undone, which they are if it fails or throws. A file that has its bytes
 * and its mode already is not touched.
 */
export async function changeFiles(
  root: string,
  changes: readonly DiskChange[],
  finish: () => Promise<Result<void>> = async () => ok(undefined),
): Promise<Result<void>> {
  const placed = place(root, changes);
  if (!placed.ok) return placed;
  const folders = new Set(placed.value.map(({ file }) => path.dirname(file)));
  for (const folder of folders) sweepTemporaries(folder);

  const log = startUndoLog();
  let outcome: Result<void>;
  try {
    outcome = carryOut(placed.value, log);
    if (outcome.ok) outcome = await finish();
  } catch (error) {
    log.undo();
    throw error;
  }
  if (outcome.ok) {
    log.keep();
    return outcome;
  }
  const [stuck] = log.undo();
  if (!stuck) return outcome;
  const { code, message, remedy } = outcome.error;
  return fail(code, `${message} Nor could ${stuck} be put back as it was.`, remedy);
}

function place(root: string, changes: readonly DiskChange[]): Result<Placed[]> {
  const { entryOf, placeOf } = confineTo(root);
  const placed = new Map<string, Placed>();
  for (const change of changes) {
    // Removing a link leaves what it leads to.
    const found = change.bytes ? placeOf(change.path) : entryOf(change.path);
    if (!found.ok) return found;
    const one = { ...change, ...found.value };
    const problem = problemOf(one, placed.get(one.file));
    if (problem) return problem;
    placed.set(one.file, one);
  }
  return ok([...placed.values()]);
}

function problemOf(change: Placed, twin: Placed | undefined): Result<never> | null {
  const { path: name, file, stats, bytes, expected } = change;
  if (stats && !stats.isFile() && !stats.isSymbolicLink()) {
    return fail("conflict", `${name} is not an ordinary file.`, "Move it away.");
  }
  if (twin && !isSame(twin.bytes, bytes)) {
    const message = `${twin.path} and ${name} are one file, and would get different content.`;
    return fail("conflict", message, "Replace the link between them with a file or folder.");
  }
  if (expected === undefined || (expected ? holds(file, expected) : !stats)) return null;
  return fail("conflict", `${name} has changed since the plan was made.`, "Try again.");
}

function isSame(a: Uint8Array | null, b: Uint8Array | null): boolean {
  return a && b ? Buffer.compare(a, b) === 0 : a === b;
}

function carryOut(changes: readonly Placed[], log: UndoLog): Result<void> {
  // Removals come first: where case does not count, a new name may be an old one.
  const removals = changes.filter(({ bytes, stats }) => !bytes && stats);
  for (const change of [...removals, ...changes.filter(isWrite)]) {
    const { path: name, file, bytes, mode } = change;
    try {
      if (!bytes) log.remove(file);
      else if (!holds(file, bytes) || !hasMode(change)) log.write(file, bytes, mode);
    } catch (error) {
      return cannotWrite(name, error);
    }
    if (bytes && !holds(file, bytes)) {
      const message = `${name} does not read back as it was written.`;
      return fail("unavailable", message, "Check the disk and try again.");
    }
  }
  return ok(undefined);
}

function isWrite({ bytes }: DiskChange): boolean {
  return bytes !== null;
}

function hasMode({ mode, stats }: Placed): boolean {
  // Windows keeps no modes, so writing again would change nothing.
  if (mode === undefined || process.platform === "win32") return true;
  return stats !== undefined && (stats.mode & 0o7777) === mode;
}
