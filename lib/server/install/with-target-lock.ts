import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { fail, type Result } from "@/lib/result";
import type { Target } from "@/lib/ship/target";
import { openFileLock } from "../database/file-lock";
import { databaseFile } from "../database/location";

const PATIENCE_MS = 60_000;
const PAUSE_MS = 50;

/** Runs one piece of work at a time for a target, among all processes. */
export async function withTargetLock<T>(
  { id, name }: Pick<Target, "id" | "name">,
  work: () => Promise<Result<T>>,
): Promise<Result<T>> {
  const file = path.join(path.dirname(databaseFile()), `target-${id}.lock`);
  const lock = openFileLock(file);
  try {
    for (let waited = 0; waited < PATIENCE_MS; waited += PAUSE_MS) {
      if (lock.take()) return await work();
      await setTimeout(PAUSE_MS);
    }
    return fail("conflict", `Another install to ${name} is under way.`, "Let it finish first.");
  } finally {
    lock.close();
  }
}
