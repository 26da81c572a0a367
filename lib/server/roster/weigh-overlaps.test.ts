import { expect, test } from "vitest";
import { proposeResolution, resolveAll } from "@/lib/routing/map/resolution";
import { rawFile } from "@/test/definition";
import { agentWith, DEMURRAGE, FREIGHT_AUDITOR } from "@/test/faulty-agents";
import { finishJob, importFiles, must, owner, studioForEachTest } from "@/test/studio";
import { startEdits } from "../bulk/start-edits";
import { startBulkJob } from "../job/start-bulk-job";
import { listOverlaps } from "./list-overlaps";
import { weighOverlaps } from "./weigh-overlaps";

studioForEachTest();

const adopt = (...texts: string[]) =>
  importFiles(
    texts.map((text, at) => rawFile(`a/${at}.md`, text)),
    { adopt: true },
  );

test("a clause goes live through the gates, and its pair is then no longer open", async () => {
  await adopt(DEMURRAGE, FREIGHT_AUDITOR);
  const { pairs } = must(await weighOverlaps(owner, {}));
  const { edits } = resolveAll(pairs.map((pair) => ({ ...pair, chosen: proposeResolution(pair) })));
  const slugs = ["freight-auditor"];
  expect(edits.map(({ slug }) => slug)).toEqual(slugs);

  await finishJob(must(await startEdits(owner, { edits })));
  expect(must(await listOverlaps(owner, {}))).toMatchObject({ total: 1, open: 1 });
  await finishJob(must(await startBulkJob(owner, { kind: "evaluate", slugs })));
  await finishJob(must(await startBulkJob(owner, { kind: "publish", slugs })));
  expect(must(await listOverlaps(owner, {}))).toMatchObject({ total: 1, open: 0 });
  expect(must(await weighOverlaps(owner, {})).pairs).toEqual([]);
});

test("two agents that claim the same work get no clause", async () => {
  await adopt(
    agentWith("tug-master", "Books harbour tugs. Use when a ship needs tugs booked for towage."),
    agentWith("towage", "Arranges ship towage and books harbour tugs."),
  );
  const { pairs } = must(await weighOverlaps(owner, {}));
  expect(pairs).toMatchObject([{ sides: [{ topic: "" }, { topic: "" }] }]);
  expect(pairs.map(proposeResolution)).toEqual([{ action: "leave" }]);
});

test("a clause that would cost an agent a request that it promises is harmful, though it has no case", async () => {
  await adopt(
    agentWith("test-writer", "Writes unit tests."),
    agentWith("qa", "Reviews unit tests, fuzz harnesses, load profiles and function tests."),
  );
  const { pairs } = must(await weighOverlaps(owner, {}));
  const harms = pairs.flatMap(({ sides }) => sides.flatMap((side) => side.harms));
  expect(harms.join(" ")).toMatch(/It would lose \d of \d requests? that its description promises/);
});
