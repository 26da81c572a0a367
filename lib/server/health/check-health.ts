import { ok, type Result } from "@/lib/result";
import { db } from "../database/client";
import { storageFailure } from "../database/storage-failure";

/** Whether the database answers. It tells nothing else, so it takes no actor. */
export function checkHealth(): Promise<Result<void>> {
  return db()
    .actor.count()
    .then(() => ok(undefined), storageFailure);
}
