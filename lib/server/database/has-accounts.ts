import Database from "better-sqlite3";
import { databaseFile } from "./location";

/** Asked at every start, so without Prisma, which is slow to load. */
export function hasAccounts(): boolean {
  const database = new Database(databaseFile());
  try {
    return database.prepare('SELECT 1 FROM "User"').get() !== undefined;
  } finally {
    database.close();
  }
}
