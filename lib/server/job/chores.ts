import { describeFailure } from "@/lib/result";
import { storageFailure } from "../database/storage-failure";

const RESUME_EVERY_MS = 10_000;
const INDEX_EVERY_MS = 5_000;

/** What a server does unasked. Each loads when it is first due, so that the start is not slowed. */
export function startChores(): void {
  every(RESUME_EVERY_MS, async () => (await import("./resume-jobs")).resumeJobs());
  every(INDEX_EVERY_MS, async () => {
    await (await import("../draft/index-stale-drafts")).indexStaleDrafts();
    await (await import("../database/checkpoint")).checkpoint();
  });
}

/** A fault of the disk lasts, so it is logged when it begins, in a sentence. */
function every(ms: number, chore: () => Promise<void>): void {
  let logged: string | null = null;
  async function attempt(): Promise<void> {
    const failed = await chore().then(() => null, storageFailure);
    const fault = failed?.ok === false ? describeFailure(failed.error) : null;
    if (fault !== null && fault !== logged) console.error(fault);
    logged = fault;
  }
  setInterval(() => attempt().catch(console.error), ms).unref();
}
