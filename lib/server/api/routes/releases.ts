import { OPERATIONS } from "@/lib/api/operations";
import { ok } from "@/lib/result";
import { startEvaluation } from "../../evaluation/start-evaluation";
import { publishVersion } from "../../release/publish-version";
import { acceptance, followJob } from "../follow-job";
import { defineHandler } from "../handler";
import { basisOf } from "../show-design";
import { showEvaluation } from "../show-evaluation";

export const evaluateRoute = defineHandler(OPERATIONS.evaluateDesign, async (call) => {
  const { slug } = call.params;
  const basis = await basisOf(call, slug);
  if (!basis.ok) return basis;
  const started = await startEvaluation(call.actor, { ...call.body, slug, basis: basis.value });
  if (!started.ok) return started;
  const begun = started.value;
  if (begun.jobId === null) {
    return ok({ body: { ...begun, evaluation: showEvaluation(begun.evaluation), job: null } });
  }
  const job = await followJob(call, begun.jobId, call.query.wait);
  if (!job.ok) return job;
  const body = { ...begun, evaluation: job.value.evaluation, job: job.value };
  return ok({ ...acceptance(job.value), body });
});

export const publishRoute = defineHandler(OPERATIONS.publishDesign, async (call) => {
  const { slug } = call.params;
  const basis = await basisOf(call, slug);
  if (!basis.ok) return basis;
  const published = await publishVersion(call.actor, { ...call.body, slug, basis: basis.value });
  return published.ok ? ok({ body: published.value }) : published;
});
