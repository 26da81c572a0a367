import { expect, it } from "vitest";
import { LIMITS } from "@/lib/limits";
import { rawFile } from "@/test/definition";
import { auditTrail, must, owner, refusal, studioForEachTest } from "@/test/studio";
import { addHistory } from "./add-history";
import { listClusters } from "./list-clusters";
import { listHistory } from "./list-history";
import { removeHistory } from "./remove-history";

studioForEachTest();

const CSV = "task,prompt\na,Translate the emails\nb,Translate the pages\n";
const add = (path: string, text: string) => addHistory(owner, { files: [rawFile(path, text)] });

it("adds nothing from the same log twice, whatever its name and format", async () => {
  expect(must(await add("may.csv", CSV))).toMatchObject({ added: 2, known: 0 });
  expect(must(await add("copy.csv", CSV))).toMatchObject({ added: 0, known: 2 });
  const longer = '{"task":"a","prompt":"Translate the emails"}\n{"prompt":"Plan the launch"}\nbad';
  expect(must(await add("june.jsonl", longer))).toMatchObject({
    added: 1,
    known: 1,
    problems: [{ path: "june.jsonl", line: 3 }],
  });
  expect(must(await listHistory(owner, {}))).toEqual([
    { source: "june.jsonl", entries: 1 },
    { source: "may.csv", entries: 2 },
  ]);
});

it("forgets a source and its clusters, and audits both steps", async () => {
  await add("may.csv", CSV);
  expect(must(await listClusters(owner, {})).clusters).toHaveLength(1);
  expect(must(await removeHistory(owner, { source: "may.csv" }))).toEqual({ entries: 2 });
  expect(must(await listClusters(owner, {})).clusters).toEqual([]);
  expect(await auditTrail()).toEqual(["history.added", "history.removed"]);
  expect(await removeHistory(owner, { source: "may.csv" })).toMatchObject(refusal("not_found"));
});

it("refuses more entries than the limit, and stores none of them", async () => {
  const rows = Array.from({ length: LIMITS.historyEntries + 1 }, (_, at) => `t${at},Plan it\n`);
  expect(await add("all.csv", `task,prompt\n${rows.join("")}`)).toMatchObject(refusal("limit"));
  expect(must(await listHistory(owner, {}))).toEqual([]);
});
