import { ok } from "@/lib/result";
import { awaitTest } from "../test/await-test";
import { defineUseCase } from "../use-case";
import { evaluationRequestSchema, startEvaluation } from "./start-evaluation";

/**
 * Evaluates the given version, or the draft's, built first if need be. With a default model and
 * behaviour cases that takes the official test, and this waits for it.
 */
export const evaluateDesign = defineUseCase({
  permission: "edit",
  input: evaluationRequestSchema,
  async run(actor, request) {
    const started = await startEvaluation(actor, request);
    if (!started.ok) return started;
    const begun = started.value;
    const evaluation = begun.jobId === null ? ok(begun.evaluation) : await awaitTest(begun.jobId);
    if (!evaluation.ok) return evaluation;
    const { kind, slug, version, built, run } = begun;
    return ok({ kind, slug, version, built, run, ...evaluation.value });
  },
});
