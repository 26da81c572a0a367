import path from "node:path";

/** The database of the studio that this process has open. */
export function databaseFile(): string {
  const folder = process.env.MUSTER_DATA;
  if (!folder) throw new Error("No studio is open: call openStudio first.");
  return path.join(folder, "muster.db");
}
