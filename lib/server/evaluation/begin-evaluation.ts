import { needsOf } from "@/lib/behaviour/needs";
import { type TestLimits, testLimitsSchema } from "@/lib/behaviour/results/test-limits";
import { ok, type Result } from "@/lib/result";
import type { Actor } from "../actor/actor";
import { db, transaction } from "../database/client";
import type { Version } from "../database/generated/client";
import { parseContent } from "../database/stored-content";
import type { Design } from "../design/find-design";
import { interruptIfAbandoned } from "../job/interrupt-job";
import { readDefaultModel } from "../model/default-model";
import { readRouterSetting } from "../routing/router-setting";
import { insertTest, type StartedTest } from "../test/insert-test";
import { runGates } from "./run-gates";
import type { Evaluation } from "./stored-evaluation";

export type Begun = StartedTest | { run: null; jobId: null; evaluation: Evaluation };

/**
 * Where the default model has cases to run or prompts to route, stores the official test, which
 * ends in an evaluation. Otherwise the gates are quick, and it evaluates there and then.
 */
export async function beginEvaluation(
  actor: Actor,
  design: Design,
  version: Version,
  limits: TestLimits = testLimitsSchema.parse({}),
): Promise<Result<Begun>> {
  const model = await readDefaultModel(db());
  if (!model || !(await hasWorkForModel(version))) {
    const evaluation = await runGates(actor, design, version);
    return evaluation.ok
      ? ok({ run: null, jobId: null, evaluation: evaluation.value })
      : evaluation;
  }

  // Asked twice, as by a double click or by two people, it is still paid for once.
  const where = { versionId: version.id, source: "model", job: { status: "running" } } as const;
  for (const { jobId } of await db().testRun.findMany({ where: { ...where, finishedAt: null } })) {
    await interruptIfAbandoned(jobId);
  }
  return transaction(async (tx) => {
    const running = await tx.testRun.findFirst({ where });
    if (running) return ok({ run: running.id, jobId: running.jobId });
    return ok(await insertTest(tx, actor, version, { model: model.label }, limits));
  });
}

async function hasWorkForModel(version: Version): Promise<boolean> {
  const content = parseContent(version.content);
  if (needsOf(content).cases.length > 0) return true;
  return content.kind === "agent" && (await readRouterSetting(db())).method === "model";
}
