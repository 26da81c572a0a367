import fs from "node:fs";
import type { Result } from "@/lib/result";
import { databaseFile, setDataFolder } from "./location";
import { migrate } from "./migrate";
import { storageFailure } from "./storage-failure";

/** Makes `dataFolder` this process's studio, creating and migrating it as needed. */
export function openStudio(dataFolder: string, migrationsFolder: string): Result<void> {
  setDataFolder(dataFolder);
  try {
    fs.mkdirSync(dataFolder, { recursive: true });
    return migrate(databaseFile(), migrationsFolder);
  } catch (error) {
    return storageFailure(error);
  }
}
