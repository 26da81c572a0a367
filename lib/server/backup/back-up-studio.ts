import fs from "node:fs";
import path from "node:path";
import { z } from "zod";
import { fail, ok, type Result } from "@/lib/result";
import { countHoldings, isBackup } from "../database/copy-database";
import { databaseFile } from "../database/location";
import { isOutOfRoom } from "../database/storage-failure";
import { explainDiskError } from "../disk/disk-failure";
import { defineUseCase } from "../use-case";
import { DATABASE_SUFFIXES, writeBackup } from "./write-backup";

const NO_ROOM = { message: "Its disk has no room.", remedy: "Free some, or choose another." };

/** Copies the studio to a file on this machine. It writes nothing to the studio, which may be full. */
export const backUpStudio = defineUseCase({
  permission: "administer",
  input: z.object({ file: z.string().min(1), force: z.boolean().default(false) }),
  async run(_actor, { file: given, force }) {
    const file = path.resolve(given);
    try {
      const free = mayReplace(file, force);
      if (!free.ok) return free;
      await writeBackup(databaseFile(), file);
      return ok({ file, bytes: fs.statSync(file).size, ...countHoldings(file) });
    } catch (error) {
      const { message, remedy } = isOutOfRoom(error) ? NO_ROOM : explainDiskError(error);
      return fail("unavailable", `${given} could not be written. ${message}`, remedy);
    }
  },
});

function mayReplace(file: string, force: boolean): Result<void> {
  const existing = fs.statSync(file, { throwIfNoEntry: false });
  if (!existing) return ok(undefined);
  if (!existing.isFile()) {
    const remedy = `Name a file, such as ${path.join(file, "studio.db")}.`;
    return fail("invalid", `${file} is not a file.`, remedy);
  }
  const own = fs.realpathSync.native(databaseFile());
  if (DATABASE_SUFFIXES.some((suffix) => own + suffix === fs.realpathSync.native(file))) {
    return fail("invalid", `${file} is the studio's own database.`, "Name another file.");
  }
  if (force || existing.size === 0 || isBackup(file)) return ok(undefined);
  const remedy = "Name another file, or pass --force to replace it.";
  return fail("conflict", `${file} already exists, and is not an earlier backup.`, remedy);
}
