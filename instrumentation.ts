const RESUME_EVERY_MS = 10_000;

export function register(): void {
  if (process.env.NEXT_RUNTIME === "nodejs") {
    setInterval(() => {
      import("@/lib/server/job/resume-jobs")
        .then(({ resumeJobs }) => resumeJobs())
        .catch(console.error);
    }, RESUME_EVERY_MS).unref();
  }
}
