import { OPERATIONS } from "@/lib/api/operations";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { fail, ok } from "@/lib/result";
import { startImport } from "../../import/start-import";
import { acceptance, followJob } from "../follow-job";
import { defineHandler, type Visit } from "../handler";
import { readUpload } from "../read-upload";

const MOST_NAMED = 5;

export const importRoute = defineHandler(OPERATIONS.importDesigns, async (call) => {
  const { from, adopt, wait } = call.query;
  const started = await startUpload(call, { from, adopt });
  if (!started.ok) return started;
  const { jobId, errors, skipped } = started.value;
  const job = await followJob(call, jobId, wait);
  if (!job.ok) return job;

  if (job.value.total === 0) {
    const causes = errors
      .slice(0, MOST_NAMED)
      .map(({ path, line, message }) => `\`${path}:${line}\`: ${message}`);
    const message = ["No file could be read as a definition.", ...causes].join(" ");
    return fail("unreadable", message, "Mend the files, or name their format with `from`.");
  }
  return ok({ ...acceptance(job.value), body: { job: job.value, errors, skipped } });
});

/** Apart from the handler, which would hold the files for as long as it waits for the job. */
async function startUpload(
  { actor, request }: Visit,
  options: { from: AnyFormatId | undefined; adopt: boolean | undefined },
) {
  const upload = await readUpload(request);
  if (!upload.ok) return upload;
  const { files, named, skipped } = upload.value;
  const started = await startImport(actor, { files, named, ...options });
  if (!started.ok) return started;
  return ok({ ...started.value, skipped: [...skipped, ...started.value.skipped] });
}
