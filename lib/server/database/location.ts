import path from "node:path";

/** In the environment, for the web server's bundles. Absolute, because it changes the working folder. */
export function setDataFolder(folder: string): void {
  process.env.MUSTER_DATA = path.resolve(folder);
}

/** The database of the studio that this process has open. */
export function databaseFile(): string {
  const folder = process.env.MUSTER_DATA;
  if (!folder) throw new Error("No studio is open: call openStudio first.");
  return path.join(folder, "muster.db");
}

/** Where Muster keeps a copy of a database before it migrates or replaces it. */
export function backupsFolder(file = databaseFile()): string {
  return path.join(path.dirname(file), "backups");
}
