import { expect, test } from "vitest";
import type { Agent } from "@/lib/agent/agent";
import { blueprintsIn } from "@/lib/agent/blueprints/blueprints";
import { composeContent } from "@/lib/agent/compose/compose-agent";
import { readContent } from "@/lib/formats/agent-content";
import { type SurveyInput, survey } from "@/lib/routing/gates/survey";
import { localRouter } from "@/lib/routing/local-router";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import { CLAUSE, COPYWRITER, DB_EXPERT, NARROWED, THIEF } from "@/test/crew-roster";
import { triggerCases } from "@/test/trigger-cases";
import { decide } from "./gate";
import { routingGates } from "./routing-gates";

const router = localRouter(null);
const TUNER = { ...THIEF, description: NARROWED };
const signal = { id: "cases", title: "Cases", count: 6, needed: 6, holds: true, evidence: [] };
const extraction = { role: "query-tuner", signals: [signal] };

async function judge(agent: Agent, others: Agent[], more: Partial<SurveyInput> = {}) {
  const report = await survey({
    router,
    agent,
    live: null,
    roster: others.map((other) => {
      return { ...rosterAgentOf(other), slug: other.name, version: 1, versionId: other.name };
    }),
    history: [],
    extraction: null,
    proposals: 0,
    errorsOf: async () => [],
    ...more,
  });
  const gates = routingGates({ routing: report });
  const findings = gates.flatMap((gate) => gate.findings);
  return {
    report,
    verdict: decide(gates),
    status: Object.fromEntries(gates.map(({ gate, status }) => [gate, status])),
    errors: findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule),
    findings,
  };
}

test("an agent with work of its own passes, and an empty history is not applicable", async () => {
  const { verdict, status } = await judge(COPYWRITER, [DB_EXPERT]);
  expect(verdict).toBe("pass");
  expect(status).toEqual({
    "trigger-cases": "pass",
    "boundary-scan": "pass",
    "boundary-edit": "not_applicable",
    "new-specialist": "pass",
    replay: "not_applicable",
  });
});

test("only confirmed cases count, and a repeated one counts once", async () => {
  const [first, ...rest] = COPYWRITER.triggerCases;
  for (const cases of [
    [{ ...first, confirmed: false }, ...rest],
    [rest[0], ...rest],
  ]) {
    expect((await judge({ ...COPYWRITER, triggerCases: cases }, [])).errors).toEqual([
      "too-few-cases",
    ]);
  }
});

test("an agent that gets none of its prompts has not earned a place", async () => {
  const cases = triggerCases(
    ["Fix my bicycle", "Walk the dog", "Paint a fence"],
    ["a1", "b2", "c3"],
  );
  expect((await judge({ ...COPYWRITER, triggerCases: cases }, [])).errors).toEqual(["no-fix"]);
});

test("taking a prompt that it should not get is a regression", async () => {
  const cases = [...COPYWRITER.triggerCases, ...triggerCases([], ["Marketing headlines, please"])];
  const { errors } = await judge({ ...COPYWRITER, triggerCases: cases }, []);
  expect(errors).toEqual(["routing-regression"]);
});

test("a copy of an agent that has no cases cannot pass unseen", async () => {
  const original = { ...COPYWRITER, name: "wordsmith", triggerCases: [] };
  expect((await judge(COPYWRITER, [original])).errors).toContain("neighbour-unjudged");
});

test("an overlap that is already live does not hold up a later version", async () => {
  const bare = { ...COPYWRITER, triggerCases: [] };
  const later = { ...bare, description: `${bare.description} DO NOT TRIGGER for: slogans.` };
  const { verdict } = await judge(later, [{ ...bare, name: "wordsmith" }], { live: bare });
  expect(verdict).toBe("pass");
});

test("a renamed agent keeps its prompts", async () => {
  const { verdict, report } = await judge({ ...COPYWRITER, name: "scribe" }, [], {
    live: COPYWRITER,
  });
  expect([verdict, report.pairing]).toEqual(["pass", "later"]);
  expect(report.cases.every(({ outcome }) => outcome === "kept")).toBe(true);
});

test("a clause that would break one of the neighbour's rules fails", async () => {
  const errorsOf = async () => ["The description is over 1,024 characters."];
  const { errors } = await judge({ ...TUNER, boundaryEdits: [CLAUSE] }, [DB_EXPERT], { errorsOf });
  expect(errors).toEqual(["clause-breaks-rule"]);
});

test("a proposed clause is tried, and counts for nothing until it is accepted", async () => {
  const { report, status } = await judge(TUNER, [DB_EXPERT], { proposals: 1 });
  expect(report.neighbours[0]).toMatchObject({ name: "db-expert", clause: { isAccepted: false } });
  expect(report.neighbours[0].clause.description).toContain("DO NOT TRIGGER for:");
  expect(status["boundary-edit"]).toBe("not_applicable");
});

test("the replay shows what would move", async () => {
  const history = ["Write headlines for a newsletter", "Bake a cake"];
  const { report, status } = await judge(COPYWRITER, [DB_EXPERT], { history });
  expect(status.replay).toBe("pass");
  expect(report.replay).toEqual({
    replayed: 2,
    moves: [{ prompt: history[0], before: null, after: "copywriter" }],
  });
});

test("a role that history proposed needs that history, and must take some of it", async () => {
  expect(await judge(COPYWRITER, [], { extraction })).toMatchObject({
    verdict: null,
    status: { "extraction-signals": "pass", replay: "blocked" },
  });
  const { errors } = await judge(COPYWRITER, [], { extraction, history: ["Bake a cake"] });
  expect(errors).toEqual(["history-unmoved"]);
});

test("a router that is down gives no verdict", () => {
  expect(decide(routingGates({ routing: { reason: "The model stopped." } }))).toBeNull();
});

test("an agent that a blueprint covers is told so, unless it started from one", async () => {
  const [{ id, answers }] = blueprintsIn("en");
  const { agent } = readContent(composeContent({ ...answers, name: "mine", blueprint: id }));
  expect((await judge({ ...agent, answers: null }, [])).report.blueprint).toMatchObject({ id });
  expect((await judge(agent, [])).report.blueprint).toBeNull();
});

test.each(["en", "zh"] as const)(
  "the blueprints in %s pass, one after another",
  async (language) => {
    const live: Agent[] = [];
    for (const { answers } of blueprintsIn(language)) {
      const { agent } = readContent(composeContent(answers));
      const { findings } = await judge(agent, live);
      expect(
        findings.filter(({ severity }) => severity === "error"),
        agent.name,
      ).toEqual([]);
      live.push(agent);
    }
  },
);

test("an agent that history says needs a clause is a neighbour, and is offered one", async () => {
  const more = { extraction: { ...extraction, neighbours: ["db-expert", "gone"] }, proposals: 6 };
  const { report } = await judge(COPYWRITER, [DB_EXPERT], more);
  expect(report.neighbours).toMatchObject([{ name: "db-expert", clause: { isAccepted: false } }]);
});

test("the way past a neighbour with no cases names the command that it takes", async () => {
  const original = { ...COPYWRITER, name: "wordsmith", triggerCases: [] };
  const { findings } = await judge(COPYWRITER, [original]);
  const { remedy } = findings.find(({ rule }) => rule === "neighbour-unjudged");
  expect(remedy).toMatch(/`muster clause NAME wordsmith --own PROMPT`/);
});
