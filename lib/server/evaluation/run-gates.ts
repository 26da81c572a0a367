import { evidenceOf } from "@/lib/behaviour/results/evidence";
import { CANCELLED } from "@/lib/behaviour/results/test-faults";
import { traitsOf } from "@/lib/design/kinds";
import { decide, type Judged } from "@/lib/release/gate";
import { fail, ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import type { Version } from "../database/generated/client";
import { parseContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { notifyEvaluated } from "../inbox/notify-evaluated";
import type { JobWatch } from "../job/watch-job";
import { recordDisputes } from "../routing/record-disputes";
import { surveyAgent } from "../routing/survey-agent";
import { rosterFingerprint } from "./is-stale";
import { readSubject } from "./read-subject";
import { type Evaluation, parseEvaluation } from "./stored-evaluation";

/** Runs every gate and records the result. Gates may be slow, so they run outside the transaction. */
export async function runGates(
  actor: Actor,
  design: Design,
  version: Version,
  watch?: JobWatch,
): Promise<Result<Evaluation>> {
  const content = parseContent(version.content);
  // Taken first, so that a roster which changes meanwhile leaves this evaluation stale.
  const roster = await rosterFingerprint(db());
  const routing =
    content.kind === "agent"
      ? await surveyAgent(design.id, content, { decides: true, watch })
      : undefined;
  if (watch?.signal.aborted) return fail("not_passed", CANCELLED.message, CANCELLED.remedy);
  const report = routing && "method" in routing ? routing : null;
  const subject = { ...(await readSubject(db(), design, content)), routing };
  const { evidence, model, canned } = evidenceOf(subject.behaviour);
  const judged: Judged = {
    versionHash: version.hash,
    rosterFingerprint: roster,
    ruleSettings: subject.settings,
    router: report?.method ?? null,
    model,
    ...(canned && { canned }),
  };
  const gates = traitsOf(content).gates.flatMap(({ run }) => run(subject));
  const verdict = decide(gates);

  return transaction(async (tx) => {
    const row = await tx.evaluation.create({
      data: {
        versionId: version.id,
        actorId: actor.id,
        verdict,
        evidence,
        gates: JSON.stringify(gates),
        judged: JSON.stringify(judged),
        routing: report && JSON.stringify(report),
      },
    });
    await recordDisputes(tx, actor, design.id, content);
    await recordEvent(tx, actor, design.id, {
      action: "version.evaluated",
      version: version.number,
      verdict,
    });
    await notifyEvaluated(tx, actor, version, verdict);
    return ok(parseEvaluation(row));
  });
}
