import { decodeFile } from "@/lib/formats/encoding";
import { ok, type Result } from "@/lib/result";
import type { MarketplaceFile } from "@/lib/ship/marketplace/marketplace";
import type { Consent, FileChange } from "@/lib/ship/plan";
import type { DiskChange } from "../disk/change-files";
import { EXECUTABLE_MODE } from "../skill/source/tree";
import type { MarketplaceFolder, OnDisk } from "./open-folder";
import { hashOf, README_PATH, RECORD_PATH } from "./written-record";

export interface Comparison {
  files: FileChange[];
  changes: DiskChange[];
  consents: Consent[];
}

/** What it takes to make a folder hold these files, and no longer those written there before. */
export function compareFolder(
  folder: MarketplaceFolder,
  wanted: readonly MarketplaceFile[],
): Result<Comparison> {
  const { files, changes, consents }: Comparison = { files: [], changes: [], consents: [] };
  const recorded = new Map(Object.entries(folder.record?.files ?? {}));
  for (const file of wanted) {
    const { path, bytes, mode } = file;
    const there = folder.read(path);
    if (!there.ok) return there;
    const old = there.value;
    if (old && isSame(old, file)) {
      files.push({ path, change: "unchanged", before: null, after: textOf(bytes) });
      continue;
    }
    const before = old && textOf(old.bytes);
    files.push({ path, change: old ? "update" : "create", before, after: textOf(bytes) });
    changes.push({ path, bytes, mode, expected: old?.bytes ?? null });
    if (old && !isOurs(folder, path, old) && hashOf(old.bytes) !== hashOf(bytes)) {
      const why = recorded.has(path) ? "was edited since Muster wrote it" : "is not Muster's";
      const message = `\`${path}\` ${why}, and will be replaced.`;
      consents.push({ id: `replace_file:${path}`, kind: "replace_file", message });
    }
  }

  for (const { path } of wanted) recorded.delete(path);
  recorded.delete(README_PATH);
  for (const path of recorded.keys()) {
    const there = folder.read(path);
    if (!there.ok || !there.value) continue;
    const { bytes } = there.value;
    const goes = isOurs(folder, path, there.value);
    files.push({ path, change: goes ? "delete" : "left", before: textOf(bytes), after: null });
    if (goes) changes.push({ path, bytes: null, expected: bytes });
  }
  return ok({ files, changes, consents });
}

/** Whether it is as Muster left it. */
export function isOurs({ record }: MarketplaceFolder, path: string, { bytes }: OnDisk): boolean {
  return path === RECORD_PATH ? record !== null : record?.files[path] === hashOf(bytes);
}

function isSame(old: OnDisk, { bytes, mode }: MarketplaceFile): boolean {
  const hasModes = mode !== undefined && process.platform !== "win32";
  if (hasModes && old.isExecutable !== (mode === EXECUTABLE_MODE)) return false;
  return hashOf(old.bytes) === hashOf(bytes);
}

function textOf(bytes: Uint8Array): string | null {
  const decoded = decodeFile({ path: "", bytes });
  return decoded.ok ? decoded.value.text : null;
}
