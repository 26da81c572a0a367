const RESUME_EVERY_MS = 10_000;
const INDEX_EVERY_MS = 5_000;

export function register(): void {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    setInterval(() => {
      import("@/lib/server/job/resume-jobs")
        .then(({ resumeJobs }) => resumeJobs())
        .catch(console.error);
    }, RESUME_EVERY_MS).unref();
    setInterval(() => {
      import("@/lib/server/draft/index-stale-drafts")
        .then(({ indexStaleDrafts }) => indexStaleDrafts())
        .catch(console.error);
    }, INDEX_EVERY_MS).unref();
  }
}
