import fs from "node:fs";
import path from "node:path";
import type { Result } from "@/lib/result";
import { databaseFile } from "./location";
import { migrate } from "./migrate";
import { storageFailure } from "./storage-failure";

/** Makes `dataFolder` this process's studio, creating and migrating it as needed. */
export function openStudio(dataFolder: string, migrationsFolder: string): Result<void> {
  // Absolute, because Next's server changes the working folder.
  const folder = path.resolve(dataFolder);
  process.env.MUSTER_DATA = folder;
  try {
    fs.mkdirSync(folder, { recursive: true });
    return migrate(databaseFile(), migrationsFolder);
  } catch (error) {
    return storageFailure(error);
  }
}
