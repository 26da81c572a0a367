import { OPERATIONS } from "@/lib/api/operations";
import { fail, ok } from "@/lib/result";
import { startImport } from "../../import/start-import";
import { acceptance, followJob } from "../follow-job";
import { defineHandler } from "../handler";
import { readUpload } from "../read-upload";

const MOST_NAMED = 5;

export const importRoute = defineHandler(OPERATIONS.importDesigns, async (call) => {
  const { from, adopt, wait } = call.query;
  const upload = await readUpload(call.request);
  if (!upload.ok) return upload;
  const { files, named } = upload.value;
  const started = await startImport(call.actor, { files, named, from, adopt });
  if (!started.ok) return started;
  const { jobId, errors } = started.value;
  const job = await followJob(call, jobId, wait);
  if (!job.ok) return job;

  if (job.value.total === 0) {
    const causes = errors
      .slice(0, MOST_NAMED)
      .map(({ path, line, message }) => `\`${path}:${line}\`: ${message}`);
    const message = ["No file could be read as a definition.", ...causes].join(" ");
    return fail("unreadable", message, "Mend the files, or name their format with `from`.");
  }
  const skipped = [...upload.value.skipped, ...started.value.skipped];
  return ok({ ...acceptance(job.value), body: { job: job.value, errors, skipped } });
});
