import { beforeEach, expect, test } from "vitest";
import type { DraftEdit } from "@/lib/design/draft-edit";
import { rawFile } from "@/test/definition";
import { COLON, TYPO } from "@/test/faulty-agents";
import {
  addAgents,
  draftOf,
  edit,
  finishJob,
  importFiles,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { listDesigns } from "../design/list-designs";
import { listTags } from "../design/list-tags";
import { startBulkJob } from "../job/start-bulk-job";
import { restoreVersion } from "../version/restore-version";
import { editDraft } from "./edit-draft";
import { proposeCasesFor } from "./propose-cases-for";
import { startEdits } from "./start-edits";
import { startUndo } from "./start-undo";

const [BERTH, CRANE] = ["berth-planner", "crane-inspector"];
const FIX = { kind: "fix" } as const;
const QUOTED = COLON.replace(/description: (.*)/, 'description: "$1"');

studioForEachTest();
beforeEach(async () => {
  await importFiles([rawFile(`a/${BERTH}.md`, COLON), rawFile(`a/${CRANE}.md`, TYPO)]);
});

async function editAll(change: DraftEdit, slugs = [BERTH, CRANE]) {
  const job = must(
    await startEdits(owner, { edits: slugs.map((slug) => ({ slug, edit: change })) }),
  );
  const outcomes = await finishJob(job);
  return { id: job.jobId, outcomes, results: outcomes.map(({ result }) => result) };
}

const undo = async (id: string) => finishJob(must(await startUndo(owner, { id })));

test("a bulk fix changes what it can, and keeps the old text as a version", async () => {
  const { results } = await editAll(FIX, [BERTH, CRANE, "nobody"]);
  expect(results).toEqual(["updated", "unchanged", "failed"]);
  expect((await draftOf(BERTH)).text).toBe(QUOTED);
  must(await restoreVersion(owner, { slug: BERTH, version: 1 }));
  expect((await draftOf(BERTH)).text).toBe(COLON);
});

test("a draft that was edited after its preview is left alone", async () => {
  const { revision } = await draftOf(BERTH);
  await edit(BERTH, "with care", "well");
  const late = await editDraft(owner, { slug: BERTH, revision, edit: FIX });
  expect(late).toMatchObject(refusal("conflict"));
  expect((await draftOf(BERTH)).text).toBe(COLON.replace("with care", "well"));
});

test("an edit that is run again gives its first outcome, and writes nothing more", async () => {
  const request = { slug: BERTH, revision: (await draftOf(BERTH)).revision, edit: FIX };
  const first = must(await editDraft(owner, request));
  expect(must(await editDraft(owner, request))).toEqual(first);
  expect((await draftOf(BERTH)).revision).toBe(request.revision + 1);
});

test("undoing keeps later edits, and does nothing the second time", async () => {
  const { id } = await editAll(FIX);
  await edit(BERTH, "with care", "well");
  expect(await undo(id)).toMatchObject([{ slug: BERTH, result: "updated" }]);
  expect(await undo(id)).toMatchObject([{ slug: BERTH, result: "unchanged" }]);
  expect((await draftOf(BERTH)).text).toBe(COLON.replace("with care", "well"));
});

test("undoing leaves text that was rewritten since", async () => {
  const { id } = await editAll({ kind: "fix", rule: "unknown-tool" });
  await edit(CRANE, "Grep", "Glob");
  expect(await undo(id)).toMatchObject([{ slug: CRANE, result: "failed" }]);
  expect((await draftOf(CRANE)).text).toContain("tools: Read, Glob");
});

test("labels are added and removed, and the library is filtered by them", async () => {
  await editAll({ kind: "label", add: ["port", "old"], remove: [], division: "Engineering" });
  const { id } = await editAll({ kind: "label", add: ["PORT"], remove: ["OLD"] }, [CRANE]);
  const total = async (filter: object) => must(await listDesigns(owner, filter)).total;
  expect(must(await listTags(owner, {}))).toEqual(["old", "port"]);
  expect(await total({ tag: "old" })).toBe(1);
  expect(await total({ tag: "port", division: "Engineering" })).toBe(2);
  expect((await draftOf(CRANE)).text).toBe(TYPO);
  await undo(id);
  expect(await total({ tag: "old" })).toBe(2);
});

test("new agents fail for want of cases until their proposed ones are confirmed", async () => {
  await addAgents("tides");
  const slugs = [BERTH, CRANE];
  const evaluate = async () =>
    finishJob(must(await startBulkJob(owner, { kind: "evaluate", slugs })));
  const { agents, next } = must(await proposeCasesFor(owner, { slugs: ["tides", ...slugs] }));
  expect([agents.map(({ slug }) => slug), next]).toEqual([slugs, null]);
  const lacking = { result: "failed", lacksCases: true };
  expect(await evaluate()).toMatchObject([lacking, lacking]);

  for (const { slug, shouldGet, shouldNotGet } of agents) {
    const typed = [`Ask ${slug}`, `Over to ${slug}`];
    const cases = {
      shouldGet: [...shouldGet.proposed.map(({ prompt }) => prompt), ...typed],
      shouldNotGet: shouldNotGet.proposed.map(({ prompt }) => prompt),
    };
    await editAll({ kind: "cases", ...cases }, [slug]);
  }
  expect(await evaluate()).toMatchObject([{ result: "passed" }, { result: "passed" }]);
});
