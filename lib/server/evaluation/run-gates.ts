import { traitsOf } from "@/lib/design/kinds";
import { decide, type Judged } from "@/lib/release/gate";
import { ok, type Result } from "@/lib/result";
import { recordEvent } from "../activity/record-event";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import type { Version } from "../database/generated/client";
import { selectRosterHashes } from "../database/sqlite-queries";
import { parseContent, sha256 } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { notifyEvaluated } from "../inbox/notify-evaluated";
import { readSubject } from "./read-subject";
import { type Evaluation, parseEvaluation } from "./stored-evaluation";

/** Runs every gate and records the result. Gates may be slow, so they run outside the transaction. */
export async function runGates(
  actor: Actor,
  design: Design,
  version: Version,
): Promise<Result<Evaluation>> {
  const subject = await readSubject(db(), design, parseContent(version.content));
  const judged: Judged = {
    versionHash: version.hash,
    rosterFingerprint: sha256(await selectRosterHashes(db())),
    ruleSettings: subject.settings,
    router: null,
    model: null,
  };
  const gates = await Promise.all(traitsOf(subject.content).gates.map(({ run }) => run(subject)));
  const verdict = decide(gates);

  return transaction(async (tx) => {
    const row = await tx.evaluation.create({
      data: {
        versionId: version.id,
        actorId: actor.id,
        verdict,
        evidence: "checks",
        gates: JSON.stringify(gates),
        judged: JSON.stringify(judged),
      },
    });
    await recordEvent(tx, actor, design.id, {
      action: "version.evaluated",
      version: version.number,
      verdict,
    });
    await notifyEvaluated(tx, actor, version, verdict);
    return ok(parseEvaluation(row));
  });
}
