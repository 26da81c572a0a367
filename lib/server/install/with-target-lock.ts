import path from "node:path";
import { setTimeout } from "node:timers/promises";
import Database from "better-sqlite3";
import { fail, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import { databaseFile } from "../database/location";

const PATIENCE_MS = 60_000;
const PAUSE_MS = 50;

/**
 * Runs one piece of work at a time for a target, among all processes. The lock is SQLite's, on an
 * empty file, because the system frees that when its holder is killed.
 */
export async function withTargetLock<T>(
  { id, name }: Pick<Target, "id" | "name">,
  work: () => Promise<Result<T>>,
): Promise<Result<T>> {
  const file = path.join(path.dirname(databaseFile()), `target-${id}.lock`);
  const lock = new Database(file, { timeout: 0 });
  try {
    for (let waited = 0; waited < PATIENCE_MS; waited += PAUSE_MS) {
      if (take(lock)) return await work();
      await setTimeout(PAUSE_MS);
    }
    return fail("conflict", `Another install to ${name} is under way.`, "Let it finish first.");
  } finally {
    lock.close();
  }
}

function take(lock: Database.Database): boolean {
  try {
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
    return true;
  } catch (error) {
    if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return false;
    throw error;
  }
}
