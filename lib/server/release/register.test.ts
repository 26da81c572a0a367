import { expect, test } from "vitest";
import type { Agent, AgentChange } from "@/lib/agent/agent";
import { changeContent, createContent, readContent } from "@/lib/formats/agent-content";
import { ok } from "@/lib/result";
import {
  CLAUSE,
  COPYWRITER,
  DB_EXPERT,
  DB_PROMPTS,
  NARROWED,
  THIEF,
  TUNER_PROMPTS,
} from "@/test/crew-roster";
import {
  auditTrail,
  connect,
  draftOf,
  edit,
  headingOf,
  must,
  owner,
  refusal,
  release,
  studioForEachTest,
} from "@/test/studio";
import { getConsequences } from "../consequence/get-consequences";
import { db, transaction } from "../database/client";
import { insertDesign } from "../design/insert-design";
import { saveDraft } from "../draft/save-draft";
import { evaluateDesign } from "../evaluation/evaluate-design";
import { disputeCase } from "../routing/dispute-case";
import { listRejections } from "../routing/list-rejections";
import { readRoster } from "../routing/read-roster";
import { veiledFor } from "../share/veil";
import { getVersion } from "../version/get-version";
import { adoptDesigns } from "./adopt-designs";
import { publishVersion } from "./publish-version";

studioForEachTest();

const slug = "query-tuner";
const TUNER = { ...THIEF, description: NARROWED, boundaryEdits: [CLAUSE] };

async function add(agent: Agent, { adopt = false } = {}) {
  must(
    await transaction(async (tx) => {
      const design = await insertDesign(tx, createContent(agent, "claude"));
      expect((await adoptDesigns(tx, owner, adopt ? [design] : [])).size).toBe(0);
      return ok(undefined);
    }),
  );
}

async function live(...agents: Agent[]) {
  for (const agent of agents) {
    await add(agent);
    await release(agent.name);
  }
}

async function change(name: string, fields: AgentChange) {
  const { revision: baseRevision, content } = await draftOf(name);
  must(
    await saveDraft(owner, { slug: name, baseRevision, content: changeContent(content, fields) }),
  );
}

async function evaluate(name = slug) {
  const { verdict, gates } = must(await evaluateDesign(owner, { slug: name }));
  const failed = gates.filter(({ status }) => status === "fail");
  return { verdict, gates, rules: failed.flatMap(({ findings }) => findings.map((f) => f.rule)) };
}

const liveVersions = async () =>
  Object.fromEntries((await readRoster(db())).map(({ name, version }) => [name, version]));
const liveOf = async (name: string) => (await readRoster(db())).find((one) => one.name === name);

test("an agent that steals a neighbour's prompts is refused, and the rejection is kept", async () => {
  await live(DB_EXPERT, COPYWRITER);
  await add(THIEF);
  expect(await evaluate()).toMatchObject({ verdict: "revise" });
  expect(await publishVersion(owner, { slug })).toMatchObject(refusal("not_passed"));

  await evaluate();
  const [rejection, ...repeats] = must(await listRejections(owner, { slug }));
  expect(repeats).toEqual([]);
  expect(rejection).toMatchObject({ version: 1, stands: true, failed: { gate: "new-specialist" } });
  expect(rejection.failed.findings[0].message).toContain("It takes a prompt from `db-expert`");
  const stolen = rejection.report.cases.filter(({ outcome }) => outcome === "regression");
  expect(DB_PROMPTS).toEqual(expect.arrayContaining(stolen.map(({ prompt }) => prompt)));

  const { lines } = must(await getConsequences(owner, { slug, version: 1 }));
  expect(lines).toContainEqual(
    expect.objectContaining({
      tone: "bad",
      text: expect.stringMatching(/^Takes \d prompts from `db-expert`$/),
    }),
  );
});

test("a rejection at an earlier gate still shows the theft", async () => {
  await live(DB_EXPERT);
  await add({ ...THIEF, triggerCases: THIEF.triggerCases.slice(0, 3) });
  await evaluate();
  const [{ failed, errors }] = must(await listRejections(owner, { slug }));
  expect(failed.gate).toBe("trigger-cases");
  expect(errors.map(({ rule }) => rule)).toContain("routing-regression");
});

test("narrowed and with the clause, it goes live in one release with its neighbour", async () => {
  await live(DB_EXPERT, COPYWRITER);
  await add(TUNER);
  expect(await evaluate()).toMatchObject({ verdict: "pass" });
  expect(await liveVersions()).toEqual({ copywriter: 1, "db-expert": 1 });

  const { neighbours } = must(await publishVersion(owner, { slug }));
  expect(neighbours).toEqual([{ name: "db-expert", version: 2 }]);
  expect(await liveVersions()).toEqual({ copywriter: 1, "db-expert": 2, "query-tuner": 1 });
  expect((await liveOf("db-expert")).description).toBe(
    `${DB_EXPERT.description} DO NOT TRIGGER for: ${CLAUSE.topic} (query-tuner).`,
  );
  const last = await db().release.findFirst({ orderBy: { id: "desc" }, include: { items: true } });
  expect(last.items).toHaveLength(2);
  expect(await headingOf("db-expert")).toMatchObject({ stage: "published", adopted: false });
  const [inherited] = must(await getVersion(owner, { slug: "db-expert", version: 2 })).evaluations;
  expect(inherited.gates[0].summary).toMatch(/Inherited from version 1\.$/);
});

test("a neighbour's unpublished draft is neither shipped nor lost, and gains the clause", async () => {
  await live(DB_EXPERT);
  await edit("db-expert", "Say what you checked.", "Half a thought");
  await add(TUNER);
  await release(slug);

  const { content } = must(await getVersion(owner, { slug: "db-expert", version: 2 }));
  expect(content.files[0].text).not.toContain("Half a thought");
  const { text } = await draftOf("db-expert");
  expect(text).toContain("Half a thought");
  expect(text).toContain(CLAUSE.topic);
  expect(await headingOf("db-expert")).toMatchObject({ stage: "draft", live: 2 });
});

test("one failing edit stops everything and changes nothing", async () => {
  await live(DB_EXPERT, COPYWRITER);
  const tooWide = { id: "copywriter", topic: "headline, landing page, newsletter", prompts: [] };
  await add({ ...TUNER, boundaryEdits: [CLAUSE, tooWide] });
  const others = () =>
    Promise.all(["db-expert", "copywriter"].flatMap((n) => [draftOf(n), headingOf(n)]));
  const before = await others();

  expect((await evaluate()).rules).toContain("clause-too-wide");
  expect(await publishVersion(owner, { slug })).toMatchObject(refusal("not_passed"));
  expect(await others()).toEqual(before);
  expect(await liveVersions()).toEqual({ copywriter: 1, "db-expert": 1 });
});

test("a release that breaks halfway leaves no neighbour's version behind", async () => {
  await live(DB_EXPERT);
  await add(TUNER);
  await evaluate();
  const before = [await draftOf("db-expert"), await auditTrail()];
  connect().exec(
    "CREATE TRIGGER halt BEFORE INSERT ON Release BEGIN SELECT RAISE(ABORT, 'halt'); END",
  );

  await expect(publishVersion(owner, { slug })).rejects.toThrow();
  expect(await headingOf("db-expert")).toMatchObject({ live: 1, latest: 1 });
  expect([await draftOf("db-expert"), await auditTrail()]).toEqual(before);
});

test("publishing runs the gates again when the roster has changed since they passed", async () => {
  await add(THIEF);
  expect(await evaluate()).toMatchObject({ verdict: "pass" });
  await live(DB_EXPERT);

  expect(await publishVersion(owner, { slug })).toMatchObject(refusal("not_passed"));
  expect(await headingOf(slug)).toMatchObject({ stage: "needs-work", live: null });
});

test("the clause is added to what is live at publishing, not to what was evaluated", async () => {
  await live(DB_EXPERT);
  await add(TUNER);
  await evaluate();
  await edit("db-expert", "Say what you checked.", "Name the tables.");
  await release("db-expert");

  must(await publishVersion(owner, { slug }));
  const { content } = must(await getVersion(owner, { slug: "db-expert", version: 3 }));
  expect(content.files[0].text).toMatch(/DO NOT TRIGGER[\s\S]*Name the tables\./);
});

test("a later version with the same name, description and cases has no routing gate to pass", async () => {
  await live(DB_EXPERT, TUNER);
  await edit(slug, "Say what you checked.", "Show the plan.");
  const { gates } = await evaluate();
  const routing = gates.filter(({ gate }) => /trigger|boundary|specialist|replay/.test(gate));
  expect(routing.map(({ status }) => status)).toEqual(Array(5).fill("not_applicable"));
  expect(must(await publishVersion(owner, { slug })).neighbours).toEqual([]);
});

test("a later version that widens into a neighbour's work is refused", async () => {
  await live(DB_EXPERT, TUNER);
  await change(slug, { description: THIEF.description });
  expect((await evaluate()).rules).toContain("routing-regression");
});

test("a neighbour with no cases is judged on those confirmed for it, and stays untested", async () => {
  await add({ ...DB_EXPERT, triggerCases: [] }, { adopt: true });
  await add(TUNER);
  expect((await evaluate()).rules).toContain("clause-unjudged");

  const prompts = ["Look after the Postgres database", "Where does our data storage live?"];
  await change(slug, { boundaryEdits: [{ ...CLAUSE, prompts }] });
  await release(slug);
  expect((await liveOf("db-expert")).examples).toEqual(prompts);
  expect(await headingOf("db-expert")).toMatchObject({
    stage: "published",
    live: 2,
    adopted: true,
  });
});

test("a case on which the router is overruled counts as right, is audited once, and is shown", async () => {
  await live(DB_EXPERT);
  await add(THIEF);
  await evaluate();
  const [{ report }] = must(await listRejections(owner, { slug }));
  const stolen = report.cases.filter(({ outcome }) => outcome === "regression");
  const reason = "The host keeps these with db-expert.";
  const blank = await disputeCase(owner, { slug, prompt: stolen[0].prompt, reason: " " });
  expect(blank).toMatchObject(refusal("invalid"));
  for (const { prompt } of stolen) must(await disputeCase(owner, { slug, prompt, reason }));

  expect(await evaluate()).toMatchObject({ verdict: "pass" });
  const audited = (await auditTrail()).filter((action) => action === "case.disputed");
  expect(audited).toHaveLength(stolen.length);
  const { lines } = must(await getConsequences(owner, { slug, version: 2 }));
  expect(lines.find(({ text }) => text.startsWith("Overrules")).detail[0]).toContain(reason);
});

test("a mark that arrives as text is audited when it is evaluated", async () => {
  await add({ ...THIEF, disputes: [{ id: TUNER_PROMPTS[0], reason: "Seen on the host." }] });
  await evaluate();
  expect(await auditTrail()).toContain("case.disputed");
});

test("a guest is not shown what an agent asks of its neighbours", async () => {
  const content = createContent(TUNER, "claude");
  const veiled = veiledFor({ link: { designId: "any" } }, content);
  expect(JSON.stringify(veiled)).not.toContain("db-expert");
  expect(readContent(veiled).agent).toEqual({ ...readContent(content).agent, boundaryEdits: [] });
});
