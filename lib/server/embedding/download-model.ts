import fs from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import type { OnProgress } from "../disk/collect-files";
import { explainDiskError } from "../disk/disk-failure";
import { fetchHubFile, hubAddress } from "./fetch-hub-file";
import { bytesOf, downloadFolder, type HubModel } from "./hub-model";

const SILENCE_MS = 30_000;
const LIMIT_MS = 30 * 60_000;
const STAGING = ".arriving-";
/** Writing takes a moment, so a staging folder this old has lost its process. */
const ABANDONED_MS = 60_000;

export interface DownloadOptions {
  signal?: AbortSignal;
  /** In bytes. */
  onProgress?: OnProgress;
  silenceMs?: number;
  limitMs?: number;
}

/**
 * Fetches a model into the cache. Nothing touches the disk until every file has been checked, so a
 * download that fails, is cancelled or is killed leaves nothing behind.
 */
export async function downloadModel(
  model: HubModel,
  { signal, onProgress, silenceMs = SILENCE_MS, limitMs = LIMIT_MS }: DownloadOptions = {},
): Promise<Result<void>> {
  const hub = hubAddress();
  if (!hub.ok) return hub;
  const deadline = AbortSignal.timeout(limitMs);
  const files = new Map<string, Buffer>();
  let before = 0;
  for (const file of model.files) {
    const url = new URL(`${hub.value}/${model.id}/resolve/main/${file.path}`);
    const bytes = await fetchHubFile(url, file, {
      signal: signal ? AbortSignal.any([signal, deadline]) : deadline,
      silenceMs,
      onBytes: (received) => onProgress?.(before + received, bytesOf(model)),
    });
    if (signal?.aborted) return fail("conflict", "The download was cancelled.", "Start it again.");
    if (deadline.aborted) {
      const remedy = "Try again on a faster connection, or read the model from a folder.";
      return fail("unavailable", "The download took too long.", remedy);
    }
    if (!bytes.ok) return bytes;
    files.set(file.path, bytes.value);
    before += file.bytes;
  }

  const folder = downloadFolder(model);
  try {
    return ok(keep(files, folder));
  } catch (error) {
    return fail(
      "unavailable",
      `The model cannot be saved in \`${folder}\`. ${explainDiskError(error).message}`,
      "Set `MUSTER_CACHE` to a folder that can be written to.",
    );
  }
}

function keep(files: ReadonlyMap<string, Buffer>, folder: string): void {
  const parent = path.dirname(folder);
  fs.mkdirSync(parent, { recursive: true });
  sweep(parent);
  const staging = fs.mkdtempSync(path.join(parent, STAGING));
  try {
    for (const [name, bytes] of files) fs.writeFileSync(placeFor(staging, name), bytes);
    try {
      fs.renameSync(staging, folder);
    } catch {
      // Another process was first, or a damaged copy is there. File by file is safe for both.
      for (const name of files.keys()) {
        fs.renameSync(path.join(staging, name), placeFor(folder, name));
      }
    }
  } finally {
    fs.rmSync(staging, { recursive: true, force: true });
  }
}

function placeFor(folder: string, name: string): string {
  const file = path.join(folder, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  return file;
}

function sweep(parent: string): void {
  for (const name of fs.readdirSync(parent).filter((entry) => entry.startsWith(STAGING))) {
    const staging = path.join(parent, name);
    const stats = fs.statSync(staging, { throwIfNoEntry: false });
    if (stats && Date.now() - stats.mtimeMs > ABANDONED_MS) {
      fs.rmSync(staging, { recursive: true, force: true });
    }
  }
}
