import fs from "node:fs";
import { LIMITS } from "@/lib/limits";
import { fail, ok, type Result } from "@/lib/result";
import { confineTo } from "../disk/confine";
import { cannotWrite } from "../disk/disk-failure";
import { parseRecord, RECORD_PATH, type WrittenRecord } from "./written-record";

export interface OnDisk {
  bytes: Uint8Array;
  isExecutable: boolean;
}

/** What a marketplace would be written over. */
export interface MarketplaceFolder {
  root: string | null;
  record: WrittenRecord | null;
  read(path: string): Result<OnDisk | null>;
}

/** With no root it is empty, as for a zip. */
export function openFolder(root: string | null): Result<MarketplaceFolder> {
  if (root === null) return ok({ root, record: null, read: () => ok(null) });
  const { placeOf } = confineTo(root);
  function read(path: string): Result<OnDisk | null> {
    const place = placeOf(path);
    if (!place.ok) return place;
    const { file, stats } = place.value;
    if (!stats) return ok(null);
    if (!stats.isFile() || stats.size > LIMITS.archiveBytes) {
      return fail("conflict", `${path} is not a file that Muster can replace.`, "Move it away.");
    }
    try {
      const isExecutable = (stats.mode & fs.constants.S_IXUSR) !== 0;
      return ok({ bytes: fs.readFileSync(file), isExecutable });
    } catch (error) {
      return cannotWrite(path, error);
    }
  }
  const own = read(RECORD_PATH);
  return own.ok ? ok({ root, record: own.value && parseRecord(own.value.bytes), read }) : own;
}
