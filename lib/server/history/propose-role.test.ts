import { beforeEach, expect, it } from "vitest";
import { readContent } from "@/lib/formats/agent-content";
import { EXAMPLE_LOG } from "@/lib/history/example-log";
import { extractionSchema } from "@/lib/history/extraction";
import { rawFile } from "@/test/definition";
import {
  auditTrail,
  draftOf,
  importFiles,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { parseEvaluation } from "../evaluation/stored-evaluation";
import { publishVersion } from "../release/publish-version";
import { addHistory } from "./add-history";
import { listClusters } from "./list-clusters";
import { proposeRole } from "./propose-role";

studioForEachTest();

const live = (name: string, description: string) =>
  importFiles(
    [rawFile(`${name}.md`, `---\nname: ${name}\ndescription: ${description}\n---\n\nYou help.\n`)],
    { adopt: true },
  );
beforeEach(() => live("backend", "Builds REST endpoints, database migrations and queue workers."));

const OWN = [
  ["Translate the checkout errors into German", "Needs a localisation specialist"],
  ["Translate the billing emails and their plural forms", "We are missing an l10n expert"],
  ["Which plural forms does the Polish locale have?", "Nobody owns localization"],
  ["Dates show wrongly in the French locale", ""],
].map(([prompt = "", gap_note], index) => ({
  task: `task-${index}`,
  prompt,
  agent: "backend",
  skills: ["translation"],
  context_tokens: 2000,
  gap_note,
}));
const OTHER = [
  "Add REST endpoints for orders",
  "Write database migrations for users",
  "Restart the queue workers on failure",
].map((prompt) => ({ prompt, agent: "backend", skills: ["services"] }));

async function upload(log: object[] | string) {
  const text = typeof log === "string" ? log : log.map((row) => JSON.stringify(row)).join("\n");
  must(await addHistory(owner, { files: [rawFile("log.jsonl", text)] }));
  const [cluster] = must(await listClusters(owner, {})).clusters;
  if (!cluster) throw new Error("The log has no cluster.");
  return cluster;
}

it("drafts the role with its confirmed cases and its evidence when all five signals hold", async () => {
  const { id, cases, signals } = await upload([...OWN, ...OTHER]);
  const confirmed = [...cases.positive.slice(1), ...cases.negative];
  const { slug } = must(await proposeRole(owner, { cluster: id, confirmed }));

  const { agent } = readContent((await draftOf(slug)).content);
  expect(agent.name).toBe("localisation-specialist");
  expect(agent.description).toMatch(
    / TRIGGER for: .*plural forms.* DO NOT TRIGGER for: .*\(backend\)/,
  );
  expect(agent.triggerCases.map(({ prompt }) => prompt)).toEqual(confirmed);
  const design = await db().design.findUniqueOrThrow({ where: { slug } });
  const extraction = extractionSchema.parse(JSON.parse(design.extraction ?? ""));
  expect(extraction).toMatchObject({ signals, neighbours: ["backend"] });
  expect(design.liveVersionId).toBeNull();
  expect((await auditTrail()).at(-1)).toBe("design.proposed");
  expect(await proposeRole(owner, { cluster: id, name: "again", confirmed })).toMatchObject(
    refusal("conflict"),
  );
});

it("makes a draft that passes the gates, with its signals and a replay, and closes the cluster once live", async () => {
  const { id, cases } = await upload([...OWN, ...OTHER]);
  const confirmed = [...cases.positive, ...cases.negative];
  const { slug } = must(await proposeRole(owner, { cluster: id, confirmed }));
  must(await evaluateDesign(owner, { slug }));
  const { verdict, gates } = parseEvaluation(await db().evaluation.findFirstOrThrow());
  expect(gates.filter(({ status }) => status === "fail")).toEqual([]);
  expect(gates).toContainEqual(
    expect.objectContaining({ gate: "extraction-signals", status: "pass" }),
  );
  expect(gates).toContainEqual(expect.objectContaining({ gate: "replay", status: "pass" }));
  expect(verdict).toBe("pass");

  expect(must(await listClusters(owner, {})).clusters).toMatchObject([{ proposed: slug }]);
  must(await publishVersion(owner, { slug }));
  expect(must(await listClusters(owner, {})).clusters).toEqual([]);
});

const changed = (change: (index: number) => object) =>
  OWN.map((row, index) => ({ ...row, ...change(index) }));

it.each([
  ["recurrence", "2 unrelated tasks", [...changed((at) => ({ task: `t${at % 2}` })), ...OTHER]],
  ["distinct", "0 neighbours", [...changed(() => ({ agent: "general-purpose" })), ...OTHER]],
  ["context", "1,999 tokens a task", [...changed(() => ({ context_tokens: 1999 })), ...OTHER]],
  [
    "reflections",
    "2 notes",
    [...changed((at) => (at === 0 ? { gap_note: "Needs a copywriter" } : {})), ...OTHER],
  ],
  ["cases", "2 cases of each kind", [...OWN, ...OTHER.slice(1)]],
])("stops at the %s signal alone, and gives its count", async (short, count, log) => {
  const { id, signals, proposal } = await upload(log);
  expect(signals.filter(({ holds }) => !holds).map((signal) => signal.id)).toEqual([short]);
  expect(proposal).toBeNull();
  expect(await proposeRole(owner, { cluster: id, confirmed: [] })).toMatchObject({
    error: { code: "not_passed", message: expect.stringContaining(`falls short: ${count},`) },
  });
  expect(await db().design.count()).toBe(1);
});

it("computes the signals again, so an agent that has since claimed the work stops it", async () => {
  const { id } = await upload([...OWN, ...OTHER]);
  await live("polyglot", "Translates strings, with the plural forms of each locale.");
  expect(await proposeRole(owner, { cluster: id, confirmed: [] })).toMatchObject(
    refusal("not_passed"),
  );
  const [cluster] = must(await listClusters(owner, {})).clusters;
  expect(cluster?.signals[1]?.evidence[0]).toContain("`polyglot` already claims");
});

it("takes no case that the history did not give", async () => {
  const { id } = await upload([...OWN, ...OTHER]);
  expect(await proposeRole(owner, { cluster: id, confirmed: ["Bake a cake"] })).toMatchObject(
    refusal("conflict"),
  );
});

it("finds a role in the example file once the agent that it names is live", async () => {
  await live("engineering-api-contract-reviewer", "Reviews OpenAPI diffs for breaking changes.");
  expect((await upload(EXAMPLE_LOG)).proposal?.name).toBe("localisation-specialist");
});
