import { expect, it } from "vitest";
import { rawFile } from "@/test/definition";
import { addAgents, must, owner, release, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { cancelJob } from "../job/cancel-job";
import { getJob } from "../job/get-job";
import { runJob } from "../job/run-job";
import { addHistory } from "./add-history";
import { getAnalysis } from "./get-analysis";
import { listClusters } from "./list-clusters";
import { removeHistory } from "./remove-history";
import { startAnalysis } from "./start-analysis";

studioForEachTest();

const state = async () => must(await getAnalysis(owner, {}));
const start = async () => must(await startAnalysis(owner, {})).jobId;

async function upload(name: string, entries: number): Promise<void> {
  const rows = Array.from({ length: entries }, (_, at) => ({
    task: `${name}-${at}`,
    prompt: `Translate the plural forms of screen ${at % 60}`,
    gap_note: "Needs a localisation specialist",
  }));
  const text = rows.map((row) => JSON.stringify(row)).join("\n");
  must(await addHistory(owner, { files: [rawFile(name, text)] }));
}

it("analyses a long history in one job, whose findings stand until the roster changes", async () => {
  await upload("short.jsonl", 3);
  expect(await state()).toEqual({ isAtHand: true, jobId: null });
  await upload("long.jsonl", 1_000);
  expect(await state()).toEqual({ isAtHand: false, jobId: null });

  const id = await start();
  expect([await start(), await state()]).toEqual([id, { isAtHand: false, jobId: id }]);
  await runJob(id);
  expect(must(await getJob(owner, { id }))).toMatchObject({ status: "done", done: 60, total: 60 });
  expect(await state()).toEqual({ isAtHand: true, jobId: null });
  expect(must(await listClusters(owner, {})).clusters).toMatchObject([{ entries: 1_003 }]);

  await addAgents("tides");
  await release("tides");
  expect(await state()).toEqual({ isAtHand: false, jobId: null });
  must(await removeHistory(owner, { source: "long.jsonl" }));
  expect(await db().historyAnalysis.count()).toBe(0);
});

it("stores nothing when it is cancelled on the way", async () => {
  await upload("long.jsonl", 1_001);
  const id = await start();
  await Promise.all([runJob(id), getJob(owner, { id }).then(() => cancelJob(owner, { id }))]);
  expect(must(await getJob(owner, { id })).status).toBe("cancelled");
  expect(await state()).toEqual({ isAtHand: false, jobId: id });
});
