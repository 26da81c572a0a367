import { OPERATIONS } from "@/lib/api/operations";
import { ok } from "@/lib/result";
import { cancelJob } from "../../job/cancel-job";
import { awaitJob } from "../follow-job";
import { defineHandler } from "../handler";

export const getJobRoute = defineHandler(OPERATIONS.getJob, async (call) => {
  const job = await awaitJob(call, call.params.id, call.query.wait);
  return job.ok ? ok({ body: job.value }) : job;
});

export const cancelJobRoute = defineHandler(OPERATIONS.cancelJob, async (call) => {
  const cancelled = await cancelJob(call.actor, call.params);
  const job = cancelled.ok ? await awaitJob(call, call.params.id, 0) : cancelled;
  return job.ok ? ok({ body: job.value }) : job;
});
