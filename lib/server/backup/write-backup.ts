import { randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { copyDatabase, markAsBackup } from "../database/copy-database";

/** `file` appears whole and checked, or not at all. It throws what the disk or SQLite throws. */
export async function writeBackup(database: string, file: string): Promise<void> {
  const temporary = path.join(path.dirname(file), `.muster-${randomUUID()}.tmp`);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  // It holds password hashes and share links.
  fs.writeFileSync(temporary, "", { flag: "wx", mode: 0o600 });
  try {
    await copyDatabase(database, temporary);
    markAsBackup(temporary);
    fs.renameSync(temporary, file);
  } finally {
    removeDatabase(temporary);
  }
}

/** What SQLite adds to a database's name for the files that belong to it. */
export const DATABASE_SUFFIXES = ["", "-wal", "-shm", "-journal"] as const;

export function removeDatabase(file: string): void {
  for (const suffix of DATABASE_SUFFIXES) fs.rmSync(file + suffix, { force: true });
}
