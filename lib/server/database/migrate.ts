import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import Database from "better-sqlite3";
import { fail, ok, type Result } from "@/lib/result";
import { backupsFolder } from "./location";

interface Migration {
  name: string;
  sql: string;
  sha: string;
}

/** Brings the database up to date, all or nothing, after a backup if it already holds a studio. */
export function migrate(file: string, folder: string): Result<void> {
  const migrations = readMigrations(folder);
  const database = new Database(file, { timeout: 10_000 });
  try {
    const pending = pendingIn(database, migrations);
    if (!pending.ok) return pending;
    const [next] = pending.value;
    if (!next) return ok(undefined);

    switchToWriteAheadLog(database);
    database.pragma("synchronous=FULL");
    // Inside a transaction this does nothing, and rebuilding a table would delete its children.
    database.pragma("foreign_keys=OFF");
    if (pending.value.length < migrations.length) backUp(database, file, next);
    return database.transaction(() => applyPending(database, migrations)).immediate();
  } finally {
    database.close();
  }
}

function readMigrations(folder: string): Migration[] {
  return fs
    .readdirSync(folder)
    .filter((name) => /^\d{4}_/.test(name))
    .sort()
    .map((name) => {
      const file = fs.readFileSync(path.join(folder, name, "migration.sql"), "utf8");
      // Git on Windows may check the same migration out with other line ends.
      const sql = file.replaceAll("\r\n", "\n");
      return { name, sql, sha: createHash("sha256").update(sql).digest("hex") };
    });
}

function pendingIn(database: Database.Database, migrations: Migration[]): Result<Migration[]> {
  const started = database.prepare("SELECT 1 FROM sqlite_schema WHERE name = '_migrations'").get();
  const applied = started
    ? database.prepare<[], Omit<Migration, "sql">>("SELECT name, sha FROM _migrations").all()
    : [];
  for (const { name, sha } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (known?.sha === sha) continue;
    return fail(
      "unavailable",
      known
        ? `This studio was made with a different migration ${name}.`
        : `This studio was last opened by a newer Muster (migration ${name}).`,
      "Open it with that version of Muster or a later one. Nothing was changed.",
    );
  }
  return ok(migrations.filter(({ name }) => !applied.some((done) => done.name === name)));
}

/** SQLite does not wait for this lock, which another process creating the same studio may hold. */
function switchToWriteAheadLog(database: Database.Database): void {
  for (let attempt = 1; ; attempt++) {
    try {
      database.pragma("journal_mode=WAL");
      return;
    } catch (error) {
      const busy = error instanceof Database.SqliteError && error.code === "SQLITE_BUSY";
      if (!busy || attempt === 100) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }
}

function backUp(database: Database.Database, file: string, before: Migration): void {
  const folder = backupsFolder(file);
  fs.mkdirSync(folder, { recursive: true });
  const name = `before-${before.name}-${Date.now()}-${process.pid}.db`;
  database.prepare("VACUUM INTO ?").run(path.join(folder, name));
}

function applyPending(database: Database.Database, migrations: Migration[]): Result<void> {
  // Asked again under the write lock: another process may have migrated in the meantime.
  const pending = pendingIn(database, migrations);
  if (!pending.ok) return pending;
  database.exec(
    "CREATE TABLE IF NOT EXISTS _migrations (name TEXT PRIMARY KEY, sha TEXT NOT NULL)",
  );
  for (const { name, sql, sha } of pending.value) {
    database.exec(sql);
    if (database.prepare("PRAGMA foreign_key_check").get()) {
      throw new Error(`Migration ${name} breaks a foreign key.`);
    }
    database.prepare("INSERT INTO _migrations VALUES (?, ?)").run(name, sha);
  }
  return ok(undefined);
}
