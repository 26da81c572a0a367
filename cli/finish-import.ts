import { setTimeout as sleep } from "node:timers/promises";
import type { Outcome } from "@/lib/design/job";
import { fail, ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { getJob } from "@/lib/server/job/get-job";
import { runJob } from "@/lib/server/job/run-job";
import { progress } from "./output/progress";

const POLL_MS = 200;

/** Runs the job to its end. A running server may take it first, and then this waits for it. */
export async function finishImport(id: string): Promise<Result<Outcome[]>> {
  const onProgress = progress("Importing");
  for (;;) {
    await runJob(id, onProgress);
    const job = await getJob(LOCAL_OWNER, { id });
    if (!job.ok) return job;
    const { status, done, total, error, outcomes } = job.value;
    if (status === "done") return ok(outcomes);
    if (status !== "running") {
      const cause = error ?? "It was cancelled.";
      const message = `The import stopped after ${done} of ${total} files. ${cause}`;
      return fail("unavailable", message, "Import the same files again to finish it.");
    }
    await sleep(POLL_MS);
  }
}
