import { setImmediate as yieldToRequests } from "node:timers/promises";
import { type JobKind, type Outcome, outcomeOf } from "@/lib/design/job";
import { describeFailure, ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { editDraft } from "../bulk/edit-draft";
import { undoEdit } from "../bulk/undo-edit";
import { db } from "../database/client";
import { recheckDrafts } from "../draft/recheck-drafts";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { applyImport } from "../import/apply-import";
import { publishVersion } from "../release/publish-version";
import type { UseCase } from "../use-case";

/**
 * Works through a batch of a job's items, giving one outcome for each. A batch is run again if its
 * process dies, so a step must be safe to repeat. Use cases validate the stored input themselves.
 */
type Step = (actor: Actor, storedInputs: string[]) => Promise<Result<Outcome[]>>;

export const JOB_STEPS: Record<Exclude<JobKind, "test" | "analyse">, Step> = {
  import: (actor, inputs) =>
    applyImport(
      actor,
      inputs.map((input) => JSON.parse(input)),
    ),
  recheck: (actor, inputs) =>
    recheckDrafts(
      actor,
      inputs.map((input) => JSON.parse(input)),
    ),
  edit: forEachDesign(editDraft),
  undo: forEachDesign(undoEdit),
  evaluate: forEachDesign(async (actor, { slug }) => {
    const evaluation = await evaluateDesign(actor, { slug });
    if (!evaluation.ok) return evaluation;
    const outcome = outcomeOf(slug, evaluation.value);
    const isLive = outcome.result === "passed" && (await isLiveVersion(evaluation.value));
    return ok({ ...outcome, ...(isLive && { isLive }) });
  }),
  publish: forEachDesign(async (actor, { slug }) => {
    const release = await publishVersion(actor, { slug });
    if (!release.ok) return release;
    return ok({ slug, result: release.value.alreadyLive ? "unchanged" : "published", notes: [] });
  }),
};

async function isLiveVersion({
  slug,
  version,
}: {
  slug: string;
  version: number;
}): Promise<boolean> {
  return (await db().design.count({ where: { slug, live: { number: version } } })) > 0;
}

/** A design that is refused is an outcome, and the rest go through. */
function forEachDesign<Input extends { slug: string }>(work: UseCase<Input, Outcome>): Step {
  return async (actor, inputs) => {
    const outcomes: Outcome[] = [];
    for (const stored of inputs) {
      await yieldToRequests();
      const input: Input = JSON.parse(stored);
      const outcome = await work(actor, input);
      outcomes.push(
        outcome.ok
          ? outcome.value
          : { slug: input.slug, result: "failed", notes: [describeFailure(outcome.error)] },
      );
    }
    return ok(outcomes);
  };
}
