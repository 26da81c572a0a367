import fs from "node:fs";
import path from "node:path";
import { ok, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import { db } from "../../database/client";
import { changeFiles, type DiskChange } from "../../disk/change-files";
import { confineTo } from "../../disk/confine";
import { sweepTemporaries } from "../../disk/temporary-files";
import type { FileStep } from "./file-step";
import { type Originals, saveOriginals } from "./originals";
import type { Folder } from "./plan-design";

/** Writes the steps and the skills, and records them, or leaves all as it was. */
export async function carryOutSteps(
  target: Target,
  { reader, originals: before }: Folder,
  { steps, skills }: { steps: readonly FileStep[]; skills: readonly DiskChange[] },
  record: () => Promise<void>,
): Promise<Result<void>> {
  const originals: Originals = { files: new Map(before.files), folders: new Set(before.folders) };
  for (const { shown, original } of steps) {
    if (original !== undefined) originals.files.set(shown.path, original);
  }
  const changes = [...skills, ...steps.map(({ change }) => change)];
  for (const { path: file } of changes.filter(({ bytes }) => bytes)) {
    for (const folder of reader.missingFolders(file)) originals.folders.add(folder);
  }
  await saveOriginals(db(), target.id, originals);
  sweep(target.address, [...before.files.keys()]);

  let outcome: Result<void> | undefined;
  try {
    outcome = await changeFiles(target.address, changes, async () => ok(await record()));
  } finally {
    if (!outcome?.ok) await saveOriginals(db(), target.id, before);
  }
  const released = steps.filter(({ isReleased }) => isReleased).map(({ shown }) => shown.path);
  if (!outcome.ok || released.length === 0) return outcome;

  for (const file of released) originals.files.delete(file);
  removeEmptied(target.address, released, originals.folders);
  await saveOriginals(db(), target.id, originals);
  return outcome;
}

/** A run that was killed may have been at work in folders that this one has no business in. */
function sweep(root: string, files: readonly string[]): void {
  const { entryOf } = confineTo(root);
  const oneInEachFolder = new Map(files.map((file) => [path.posix.dirname(file), file]));
  for (const entry of [...oneInEachFolder.values()].map(entryOf)) {
    if (entry.ok) sweepTemporaries(path.dirname(entry.value.file));
  }
}

/** Of the folders that Muster `made`, removes those that these files have left empty. */
function removeEmptied(root: string, files: readonly string[], made: Set<string>): void {
  const { entryOf } = confineTo(root);
  for (const start of new Set(files.map((file) => path.posix.dirname(file)))) {
    for (let folder = start; made.has(folder); folder = path.posix.dirname(folder)) {
      const entry = entryOf(folder);
      if (!entry.ok || (entry.value.stats && !removesFolder(entry.value.file))) break;
      made.delete(folder);
    }
  }
}

function removesFolder(folder: string): boolean {
  try {
    fs.rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}
