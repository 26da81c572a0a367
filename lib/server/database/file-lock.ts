import Database from "better-sqlite3";

export interface FileLock {
  /** False while another holds it. */
  take(): boolean;
  close(): void;
}

/** SQLite's lock on an empty file, because the system frees that when its holder is killed. */
export function openFileLock(file: string): FileLock {
  const lock = new Database(file, { timeout: 0 });
  return {
    take() {
      try {
        lock.exec("PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE");
        return true;
      } catch (error) {
        if (error instanceof Database.SqliteError && error.code === "SQLITE_BUSY") return false;
        throw error;
      }
    },
    close: () => lock.close(),
  };
}
