import type { CaseRecord } from "@/lib/behaviour/results/case-record";
import { ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import type { Evaluation } from "@/lib/server/evaluation/stored-evaluation";
import { cancelJob } from "@/lib/server/job/cancel-job";
import { getJob } from "@/lib/server/job/get-job";
import { awaitTest } from "@/lib/server/test/await-test";
import { getTestRun, type TestReport } from "@/lib/server/test/get-test-run";
import type { StartedTest } from "@/lib/server/test/insert-test";
import { progress } from "./output/progress";

const SHOW_EVERY_MS = 200;

interface Followed {
  evaluation: Evaluation;
  test: Pick<TestReport, "model" | "tokens"> & { cases: CaseRecord[] };
}

/** Waits for the official test under a progress bar. Ctrl+C cancels it. */
export async function followTest(slug: string, test: StartedTest): Promise<Result<Followed>> {
  const job = { id: test.jobId };
  const show = progress("Testing");
  const timer = setInterval(async () => {
    const now = await getJob(LOCAL_OWNER, job);
    if (now.ok && now.value.status === "running") show(now.value.done, now.value.total);
  }, SHOW_EVERY_MS);
  const cancel = () => void cancelJob(LOCAL_OWNER, job);
  process.once("SIGINT", cancel);
  const evaluation = await awaitTest(test.jobId).finally(() => {
    clearInterval(timer);
    process.off("SIGINT", cancel);
  });
  if (!evaluation.ok) return evaluation;

  const report = await getTestRun(LOCAL_OWNER, { slug, run: test.run });
  if (!report.ok) return report;
  const { model, tokens } = report.value;
  const cases = report.value.cases.flatMap(({ record }) => record ?? []);
  return ok({ evaluation: evaluation.value, test: { model, tokens, cases } });
}
