import { beforeEach, expect, test } from "vitest";
import { rawFile } from "@/test/definition";
import { agentWith, COLON, TYPO } from "@/test/faulty-agents";
import { draftOf, finishJob, importFiles, must, owner, studioForEachTest } from "@/test/studio";
import { db } from "../database/client";
import { archiveDesigns } from "../design/archive-designs";
import { listDesigns } from "../design/list-designs";
import { indexStaleDrafts } from "../draft/index-stale-drafts";
import { tuneRule } from "../settings/tune-rule";
import { countFindings } from "./count-findings";
import { listFixable } from "./list-fixable";
import { previewFix } from "./preview-fix";

studioForEachTest();
beforeEach(async () => {
  await importFiles([
    rawFile("a/berth-planner.md", COLON),
    rawFile("a/crane-inspector.md", TYPO),
    rawFile("a/pilot.md", agentWith("pilot", "Books pilots. Use when: a ship asks for a pilot.")),
  ]);
});

async function counted(rule: string) {
  const { libraries, isCounting } = must(await countFindings(owner, {}));
  return { ...libraries[0]?.rules.find(({ id }) => id === rule), isCounting };
}

const slugsOf = (designs: readonly { slug: string }[]) => designs.map(({ slug }) => slug);

test("findings are counted by rule, with how many designs a fix would mend", async () => {
  expect(await counted("unquoted-colon")).toMatchObject({ designs: 2, fixable: 2, safe: 2 });
  expect(await counted("unknown-tool")).toMatchObject({ designs: 1, fixable: 1, safe: 0 });
  must(await archiveDesigns(owner, { slugs: ["pilot"] }));
  expect(await counted("unquoted-colon")).toMatchObject({ designs: 1, found: "warning" });
});

test("the library is filtered by rule", async () => {
  const { designs } = must(await listDesigns(owner, { rule: "unquoted-colon", sort: "name" }));
  expect(slugsOf(designs)).toEqual(["berth-planner", "pilot"]);
});

test("a rule that is turned off is counted again, and stays listed", async () => {
  const job = must(await tuneRule(owner, { rule: "unquoted-colon", level: "off" }));
  expect(await counted("unquoted-colon")).toMatchObject({ isCounting: true });
  await finishJob(job);
  const after = { designs: 0, level: "off", isCounting: false };
  expect(await counted("unquoted-colon")).toMatchObject(after);
});

test("a draft from before findings were kept by rule is counted unasked", async () => {
  await db().draft.updateMany({ where: { name: "pilot" }, data: { findings: null } });
  expect(await counted("unquoted-colon")).toMatchObject({ designs: 1, isCounting: true });
  await indexStaleDrafts();
  expect(await counted("unquoted-colon")).toMatchObject({ designs: 2, isCounting: false });
});

test("a fix that is not safe is offered only when its rule is named", async () => {
  const fixable = async (input: Parameters<typeof listFixable>[1]) =>
    slugsOf(must(await listFixable(owner, input)));
  expect(await fixable({ among: "agent" })).toEqual(["berth-planner", "pilot"]);
  expect(await fixable({ among: ["pilot", "crane-inspector"] })).toEqual(["pilot"]);
  expect(await fixable({ among: "agent", rule: "unknown-tool" })).toEqual(["crane-inspector"]);

  const slug = "crane-inspector";
  expect(must(await previewFix(owner, { slug })).after.files[0].text).toBe(TYPO);
  const { after } = must(await previewFix(owner, { slug, rule: "unknown-tool" }));
  expect(after.files[0].text).toBe(TYPO.replace("Grpe", "Grep"));
  expect((await draftOf(slug)).text).toBe(TYPO);
});
