import { decodeFile, encodeFile } from "@/lib/formats/encoding";
import type { SourceFile } from "@/lib/formats/source-file";
import { isSameText, savedLike } from "@/lib/ship/drift-text";
import type { InstalledFile } from "@/lib/ship/installation";
import type { FileChange } from "@/lib/ship/plan";
import type { DiskChange } from "../../disk/change-files";
import { sha256 } from "../../sha256";
import type { Original } from "./originals";
import type { OnDisk } from "./read-folder";

/** What becomes of one path. */
export interface FileStep {
  shown: FileChange;
  change: DiskChange;
  /** Whose work it would overwrite: a change to Muster's file, or a file that was never Muster's. */
  overwrites?: "edit" | "stranger";
  /** What to remember as the path's original, if anything. */
  original?: Original | null;
  /** Once it is done, the original is of no more use. */
  isReleased?: boolean;
}

interface Known {
  onDisk: OnDisk | null;
  /** What Muster last left there. */
  held: InstalledFile | undefined;
  original: Original | null | undefined;
}

const NOT_TEXT = "(This file is not text.)\n";

export function writeStep(file: SourceFile, { onDisk, held, original }: Known): FileStep {
  const { path } = file;
  const step = (written: SourceFile): FileStep => replacement(written, onDisk);
  if (!onDisk) return held ? step(file) : { ...step(file), original: null };
  const exact = step(file);
  if (exact.shown.change === "unchanged") {
    // With an original on record, these bytes are from an install that was cut short.
    return held || original !== undefined ? exact : { ...exact, original: onDisk };
  }
  if (!held) return { ...exact, overwrites: "stranger", original: onDisk };
  if (sha256(onDisk.bytes) === held.hash) return exact;
  const saved = onDisk.file;
  if (saved && (isSameText(saved.text, held.text) || isSameText(saved.text, file.text))) {
    return step({ ...savedLike(file, saved), path });
  }
  return { ...exact, overwrites: "edit" };
}

/** `original` is undefined for a file that Muster did not create, which stays. */
export function removalStep(
  held: InstalledFile,
  { onDisk, original }: Omit<Known, "held">,
): FileStep {
  const { path } = held;
  const before = textOf(onDisk);
  const staying = (change: "unchanged" | "left"): FileStep => ({
    shown: { path, change, before, after: before },
    change: { path, bytes: onDisk?.bytes ?? null, expected: onDisk?.bytes ?? null },
    isReleased: true,
  });
  if (!onDisk || original === undefined) return staying("unchanged");
  if (original && Buffer.compare(original.bytes, onDisk.bytes) === 0) return staying("unchanged");
  const isIntact =
    sha256(onDisk.bytes) === held.hash || (onDisk.file && isSameText(onDisk.file.text, held.text));
  return isIntact ? restoration(path, onDisk, original) : staying("left");
}

/** Gives a path these bytes, whatever it has. */
export function replacement(file: SourceFile, onDisk: OnDisk | null): FileStep {
  const { path, text: after } = file;
  const bytes = encodeFile(file);
  const differs = onDisk && Buffer.compare(bytes, onDisk.bytes) !== 0;
  const change = onDisk ? (differs ? "update" : "unchanged") : "create";
  return {
    shown: { path, change, before: textOf(onDisk), after },
    change: { path, bytes, expected: onDisk?.bytes ?? null },
  };
}

export function restoration(path: string, onDisk: OnDisk, original: Original | null): FileStep {
  const decoded = original && decodeFile({ path, bytes: original.bytes });
  const after = decoded && (decoded.ok ? decoded.value.text : NOT_TEXT);
  return {
    shown: { path, change: original ? "update" : "delete", before: textOf(onDisk), after },
    change: { path, bytes: original?.bytes ?? null, mode: original?.mode, expected: onDisk.bytes },
    isReleased: true,
  };
}

function textOf(onDisk: OnDisk | null): string | null {
  return onDisk && (onDisk.file?.text ?? NOT_TEXT);
}
