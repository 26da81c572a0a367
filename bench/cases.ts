import { fork } from "node:child_process";
import { once } from "node:events";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { BehaviourCase } from "@/lib/behaviour/behaviour-case";
import { changeContent } from "@/lib/formats/agent-content";
import { describeFailure, ok, type Result } from "@/lib/result";
import { LOCAL_OWNER } from "@/lib/server/actor/actor";
import { closeDatabase, db, transaction } from "@/lib/server/database/client";
import { openStudio } from "@/lib/server/database/open-studio";
import { insertDesign } from "@/lib/server/design/insert-design";
import { startEvaluation } from "@/lib/server/evaluation/start-evaluation";
import { LEASE_MS } from "@/lib/server/job/lease";
import { contentFrom } from "@/test/definition";
import { kill, serveStudio } from "@/test/running-studio";
import { type Measurement, percentile } from "./measurement";

const MIGRATIONS = path.join(import.meta.dirname, "../prisma/migrations");
const SLUG = "tides";
const PROMPT = "You read tide tables. Give every time in UTC.\n".repeat(40);
const CASES = Array.from(
  { length: 200 },
  (_, port): BehaviourCase => ({
    id: `port-${port}`,
    input: `When is high water at port ${port}?`,
    assertions: [
      { kind: "contains", text: "UTC" },
      { kind: "pattern", pattern: "\\d\\d:\\d\\d" },
    ],
  }),
);

/** The official test in the built server, against a model that answers at once. */
export async function benchCases(scratch: string): Promise<Measurement[]> {
  const data = path.join(scratch, "cases");
  must(openStudio(data, MIGRATIONS));
  const text = `---\nname: ${SLUG}\ndescription: Reads tide tables.\n---\n\n${PROMPT}`;
  const content = changeContent(contentFrom(text), { behaviourCases: CASES });
  must(await transaction(async (tx) => ok(await insertDesign(tx, content, { slug: SLUG }))));
  const model = fork(path.join(import.meta.dirname, "instant-model.ts"), [data]);
  const [address] = await once(model, "message");
  const studio = await serveStudio(data);
  const loadPage = () => timed(() => fetch(`${studio.url}/agents`));
  try {
    // The first of each loads and compiles the code.
    await timeTest(1);
    await timeBareRequests(address);
    const bare = await timeBareRequests(address);
    const added = ((await timeTest(1)) - bare) / CASES.length;

    const idle: number[] = [];
    for (let load = 0; load < 30; load++) idle.push(await loadPage());
    const busy: number[] = [];
    await timeTest(undefined, async () => void busy.push(await loadPage()));
    const slowest = percentile(busy, 0.95);
    return [
      {
        what: `Time added to each of ${CASES.length} cases, run one at a time, graded and stored`,
        unit: "ms",
        value: added,
        beside: { what: "a bare request to the same model", value: bare / CASES.length },
        aim: { text: "under 10 ms", met: added < 10 },
      },
      {
        what: `The library page while they run four at a time, p95 of ${busy.length} loads`,
        unit: "ms",
        value: slowest,
        beside: {
          what: "the same page with nothing running",
          value: percentile(idle.slice(10), 0.95),
        },
        aim: { text: "under 300 ms", met: slowest < 300 },
      },
    ];
  } finally {
    await Promise.all([studio.stop(), kill(model), closeDatabase()]);
  }
}

/** Stores a test for the server to take up, and times it from its first lease to its last case. */
async function timeTest(concurrency?: number, meanwhile = () => sleep(100)): Promise<number> {
  const { run } = must(await startEvaluation(LOCAL_OWNER, { slug: SLUG, concurrency }));
  let began: number | undefined;
  for (;;) {
    const where = { id: run ?? 0 };
    const { job, finishedAt } = await db().testRun.findUniqueOrThrow({
      where,
      include: { job: true },
    });
    if (job.leaseUntil) began ??= job.leaseUntil.getTime() - LEASE_MS;
    if (job.status === "running") await (began && !finishedAt ? meanwhile() : sleep(20));
    else if (began && finishedAt && (await countPasses(where.id)) === CASES.length) {
      return finishedAt.getTime() - began;
    } else throw new Error(`Not every case passed. ${job.error ?? ""}`);
  }
}

function countPasses(runId: number): Promise<number> {
  return db().testResult.count({ where: { runId, record: { contains: '"passed":true' } } });
}

async function timeBareRequests(address: string): Promise<number> {
  let total = 0;
  for (const { input } of CASES) {
    const messages = [
      { role: "system", content: PROMPT },
      { role: "user", content: input },
    ];
    const body = JSON.stringify({ model: "scripted", stream: true, messages });
    total += await timed(() => fetch(`${address}/chat/completions`, { method: "POST", body }));
  }
  return total;
}

async function timed(request: () => Promise<Response>): Promise<number> {
  const start = performance.now();
  const response = await request();
  await response.text();
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return performance.now() - start;
}

function must<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(describeFailure(result.error));
  return result.value;
}
