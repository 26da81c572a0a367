import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fail, ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import { LOCAL_OWNER } from "../actor/actor";
import { transaction } from "../database/client";
import {
  continueNumbering,
  copyDatabase,
  countHoldings,
  type Holdings,
  markAsBackup,
} from "../database/copy-database";
import { backupsFolder, databaseFile, setDataFolder } from "../database/location";
import { migrate } from "../database/migrate";
import { isDamage, storageFailure } from "../database/storage-failure";
import { explainDiskError } from "../disk/disk-failure";
import { DATABASE_SUFFIXES, removeDatabase, writeBackup } from "./write-backup";

export interface Restored extends Holdings {
  /** Where the studio that was replaced is kept. Null when there was none. */
  replaced: string | null;
}

/**
 * Makes a backup the studio in `dataFolder`. It is no use case, because it must work where the
 * studio cannot be opened. Nothing there changes until the backup has been checked and migrated.
 */
export async function restoreStudio(
  file: string,
  dataFolder: string,
  migrationsFolder: string,
): Promise<Result<Restored>> {
  setDataFolder(dataFolder);
  const readable = checkReadable(file);
  if (!readable.ok) return readable;
  const stage = path.join(path.dirname(databaseFile()), `.restore-${randomUUID()}`);
  const staged = path.join(stage, "muster.db");
  try {
    fs.mkdirSync(stage, { recursive: true });
    const holdings = copyAndCheck(file, staged);
    if (!holdings.ok) return holdings;
    const migrated = migrate(staged, migrationsFolder);
    if (!migrated.ok) return migrated;
    const replaced = await replaceWith(staged);
    const event = { action: "studio.restored", file: path.basename(file) } as const;
    await transaction(async (tx) => ok(await recordEvent(tx, LOCAL_OWNER, null, event)));
    return ok({ ...holdings.value, replaced });
  } catch (error) {
    return storageFailure(error);
  } finally {
    if (fs.existsSync(stage)) fs.rmSync(stage, { recursive: true });
  }
}

function checkReadable(file: string): Result<void> {
  try {
    fs.accessSync(file, fs.constants.R_OK);
    return fs.statSync(file).isFile() ? ok(undefined) : notBackup(file, "is not a file");
  } catch (error) {
    const { message, remedy } = explainDiskError(error);
    return fail("unreadable", `${file} could not be read. ${message}`, remedy);
  }
}

/** SQLite never opens the original, which may lie on a disk that cannot be written to. */
function copyAndCheck(file: string, staged: string): Result<Holdings> {
  // A `muster.db` that was copied by hand may have its latest writes in a log beside it.
  for (const suffix of ["", "-wal"].filter((one) => fs.existsSync(file + one))) {
    fs.copyFileSync(file + suffix, staged + suffix);
    fs.chmodSync(staged + suffix, 0o600);
  }
  try {
    markAsBackup(staged);
    const holdings = countHoldings(staged);
    return holdings ? ok(holdings) : notBackup(file, "holds no studio");
  } catch (error) {
    if (!isDamage(error)) throw error;
    return notBackup(file, "is damaged, cut short or not a backup");
  }
}

function notBackup(file: string, why: string): Result<never> {
  const remedy = "Name a file that `muster backup` wrote. Nothing was changed.";
  return fail("unreadable", `${file} ${why}.`, remedy);
}

/** Gives where the studio that was there is kept. */
async function replaceWith(staged: string): Promise<string | null> {
  const live = databaseFile();
  const kept = path.join(backupsFolder(), `before-restore-${Date.now()}-${process.pid}.db`);
  const isOccupied = (fs.statSync(live, { throwIfNoEntry: false })?.size ?? 0) > 0;
  if (isOccupied && (await keepCopy(live, kept))) {
    if (countHoldings(kept)) continueNumbering(staged, kept);
    // Through SQLite, so that a running server goes from the one studio to the other in one step.
    await copyDatabase(staged, live);
  } else {
    removeDatabase(live);
    fs.renameSync(staged, live);
  }
  return isOccupied ? kept : null;
}

/** False for a damaged database, which is moved there as it is, for what can still be rescued. */
async function keepCopy(live: string, kept: string): Promise<boolean> {
  try {
    await writeBackup(live, kept);
    return true;
  } catch (error) {
    if (!isDamage(error)) throw error;
    for (const suffix of DATABASE_SUFFIXES) {
      if (fs.existsSync(live + suffix)) fs.renameSync(live + suffix, kept + suffix);
    }
    return false;
  }
}
