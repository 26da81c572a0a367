import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";

/** "Mstr", in the four bytes that SQLite's header keeps for the application. */
const BACKUP_MARK = 0x4d737472;
const HEADER = { bytes: 100, journal: 18, application: 68 } as const;
const ROLLBACK_JOURNAL = 1;
const LOCK_PATIENCE_MS = 10_000;

/**
 * Copies a database as it was at one moment, a few pages at a time, so that neither its writers nor
 * this process wait. Whoever has `to` open sees all of the old content or all of the new.
 */
export async function copyDatabase(from: string, to: string): Promise<void> {
  const source = new Database(from, { fileMustExist: true });
  try {
    // Without a read that stays open, every other write would start the copy again.
    source.exec("BEGIN; SELECT count(*) FROM sqlite_schema");
    const deadline = Date.now() + LOCK_PATIENCE_MS;
    // better-sqlite3 reports a locked destination as a finished copy of no pages.
    while ((await source.backup(to)).totalPages === 0) {
      if (Date.now() > deadline) throw new Database.SqliteError("It is locked.", "SQLITE_BUSY");
      await sleep(20);
    }
  } finally {
    source.close();
  }
}

/** Makes a sound copy a single file that `isBackup` knows. It throws if the copy is damaged. */
export function markAsBackup(file: string): void {
  const copy = new Database(file);
  try {
    copy.pragma("journal_mode=DELETE");
    assertSound(copy);
    copy.pragma(`application_id=${BACKUP_MARK}`);
  } finally {
    copy.close();
  }
}

/** A backup that has since been opened as a studio has a write-ahead log, and no longer counts. */
export function isBackup(file: string): boolean {
  const header = Buffer.alloc(HEADER.bytes);
  const descriptor = fs.openSync(file, "r");
  try {
    fs.readSync(descriptor, header);
  } finally {
    fs.closeSync(descriptor);
  }
  const isMarked = header.readUInt32BE(HEADER.application) === BACKUP_MARK;
  return isMarked && header[HEADER.journal] === ROLLBACK_JOURNAL;
}

export interface Holdings {
  designs: number;
  versions: number;
}

/** Null for a database that is not a studio's. */
export function countHoldings(file: string): Holdings | null {
  const database = new Database(file, { fileMustExist: true });
  try {
    const isStudio = database
      .prepare("SELECT count(*) = 2 FROM sqlite_schema WHERE name IN ('_migrations', 'Version')")
      .pluck()
      .get();
    if (!isStudio) return null;
    const counts = `SELECT (SELECT count(*) FROM Design WHERE archivedAt IS NULL) AS designs,
      (SELECT count(*) FROM Version) AS versions`;
    return database.prepare<[], Holdings>(counts).get() ?? null;
  } finally {
    database.close();
  }
}

/**
 * Keeps `file` from giving out a number that `other` has used, so that an old link to a review, or
 * what a running server remembers, never comes to mean something else.
 */
export function continueNumbering(file: string, other: string): void {
  const database = new Database(file);
  try {
    database.prepare("ATTACH ? AS other").run(other);
    database.exec(`
      INSERT INTO main.sqlite_sequence SELECT name, 0 FROM other.sqlite_sequence
        WHERE name NOT IN (SELECT name FROM main.sqlite_sequence);
      UPDATE main.sqlite_sequence AS own SET seq = max(own.seq, theirs.seq)
        FROM other.sqlite_sequence AS theirs WHERE theirs.name = own.name`);
  } finally {
    database.close();
  }
}

function assertSound(database: Database.Database): void {
  const verdict = database.pragma("quick_check(1)", { simple: true });
  if (verdict !== "ok") throw new Database.SqliteError(String(verdict), "SQLITE_CORRUPT");
}
