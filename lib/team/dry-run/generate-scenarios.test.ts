import { describe, expect, it } from "vitest";
import { member, objectOf, parcelTeam } from "@/test/dry-run";
import { REFUND_REQUESTS } from "@/test/sample-discoveries";
import { designTeam } from "../design/design-team";
import { makeTeam, type Team } from "../team";
import { TEMPLATE_IDS, templateTeam } from "../templates/templates";
import { generateScenarios, MOST_OF_A_KIND } from "./generate-scenarios";
import { runScenarios } from "./run-scenarios";

const INTEGER = { type: "integer" };
const tryOut = (team: Team) => runScenarios(team, generateScenarios(team));
const namesFor = (team: Team) => generateScenarios(team).map(({ name }) => name);

describe("generated scenarios", () => {
  it("take each route, and stand on both sides of a threshold", () => {
    expect(namesFor(parcelTeam())).toEqual([
      "desk hands to bike when parcel kg is 4",
      "desk hands to van when parcel kg is 5",
      "At desk, parcel kg is 6",
    ]);
  });

  it("are named in the team's language, with the same ids", () => {
    const [english, chinese] = [parcelTeam(), parcelTeam({ prompt: "分拣" }, { language: "zh" })];
    expect(namesFor(chinese)).toContain("desk 交给 van：parcel.kg 为 5");
    const ids = (team: Team) => generateScenarios(team).map(({ id }) => id);
    expect(ids(chinese)).toEqual(ids(english));
  });

  it("find the value that goes nowhere, though a judgement might catch it", () => {
    const handoffs = [
      { condition: "parcel.kg < 5", target: "bike" },
      { condition: "parcel.kg > 5", target: "van" },
    ];
    const team = parcelTeam({ handoffs, escalations: [{ condition: "the parcel is ticking" }] });
    const failed = tryOut(team).results.filter(({ passed }) => !passed);
    expect(failed.map(({ scenario }) => scenario.name)).toEqual(["At desk, parcel kg is 5"]);
  });

  it("reach a deep boundary, with each field where it comes from", () => {
    const team = makeTeam({
      members: [
        member("gate", { weigher: 'kind == "freight"' }, { doneWhen: 'kind != "freight"' }),
        member("weigher", { loader: "" }, { outputSchema: objectOf({ kg: INTEGER }) }),
        member("loader", { crane: "kg > 900", trolley: "otherwise" }),
        member("crane"),
        member("trolley"),
      ],
    });
    const at = tryOut(team).results.find(
      ({ scenario }) => scenario.name === "At loader, kg is 900",
    );
    expect(at?.scenario).toMatchObject({
      input: { kind: "freight" },
      outputs: { weigher: [{ kg: 900 }] },
    });
    expect(at?.run.route).toEqual(["gate", "weigher", "loader", "trolley"]);
  });

  it("fill the input from its schema", () => {
    const parcel = objectOf(
      {
        id: { type: "string" },
        kg: INTEGER,
        town: { type: "string", examples: ["Leeds"] },
        speed: { enum: ["standard", "express"] },
        contact: { type: "string", format: "email" },
        note: { type: "string" },
      },
      ["id", "town", "speed", "contact"],
    );
    const [, van] = generateScenarios(parcelTeam({ inputSchema: objectOf({ parcel }) }));
    expect(van?.input.parcel).toEqual({
      id: "PARCEL-1001",
      kg: 5,
      town: "Leeds",
      speed: "standard",
      contact: "customer@example.com",
    });
  });

  it("give a list whose length is tested", () => {
    const team = makeTeam({ members: [member("a", { b: "items.length >= 2" }), member("b")] });
    expect(generateScenarios(team)[0]?.input).toEqual({ items: ["1", "2"] });
  });

  it("fire escalations in plain words, and try failure modes and timeouts", () => {
    const desk = {
      escalations: [{ condition: "the parcel is ticking", target: "on-call" }],
      failureModes: [{ scenario: "Scales are down" }],
    };
    const { results } = tryOut(parcelTeam(desk, { policies: { maxRetries: 1 } }));
    const others = results.filter(({ scenario }) => /escalation|failure/.test(scenario.kind));
    expect(others.map(({ scenario, run }) => [scenario.name, run.outcome])).toEqual([
      ["desk calls in whoever is on call when “the parcel is ticking” applies", "completed"],
      ["desk fails: Scales are down", "completed"],
      ["bike times out once, and answers on retry", "completed"],
      ["bike never answers", "aborted"],
    ]);
  });

  it("reach members that only a trigger or a workflow starts", () => {
    const triggers = [{ kind: "condition" as const, value: "hours > 72" }];
    const team = makeTeam({
      members: [
        member("desk"),
        member("chaser", { desk: "hours > 100" }, { triggers }),
        member("auditor", {}, { escalations: [{ condition: "lost > 3" }] }),
      ],
      workflows: [{ name: "Audit", steps: [{ member: "desk" }, { member: "auditor" }] }],
    });
    expect(tryOut(team).coverage.uncovered).toEqual([]);
  });

  it.each([
    ["numbers with no schema", { writer: "mark < 8", printer: "mark >= 8" }],
    ["plain words", { writer: "it needs more work", printer: "it is ready" }],
  ])("do not take rework for a loop: %s", (_, handoffs) => {
    const members = [
      member("writer", { editor: "" }),
      member("editor", handoffs),
      member("printer"),
    ];
    const { results, coverage } = tryOut(makeTeam({ members }));
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    expect(coverage.uncovered).toEqual([]);
  });

  it("show a loop with no way out", () => {
    const team = makeTeam({ members: [member("a", { b: "n > 0" }), member("b", { a: "n > 0" })] });
    expect(tryOut(team).results[0]).toMatchObject({ passed: false, run: { outcome: "looped" } });
  });

  const depot = (desk: Record<string, string>, pattern: Team["pattern"] = "pipeline") =>
    makeTeam({
      pattern,
      members: [member("sorter", desk), member("freight", { sorter: "" }), member("courier")],
    });
  const BY_WEIGHT = { freight: "kg > 30", courier: "kg <= 30" };

  it("make up no output to get out of a loop, and say how to declare one", () => {
    const [first] = tryOut(depot(BY_WEIGHT)).results;
    expect(first?.run).toMatchObject({ route: ["sorter", "freight", "sorter"], outcome: "looped" });
    expect(first?.difference).toContain("If one of them changes `kg`, list that in its output");
  });

  it.each([
    ["a spoke reports to its hub", depot(BY_WEIGHT, "hub-and-spoke")],
    ["a missing field is filled in", depot({ freight: "kg == null", courier: "kg != null" })],
  ])("see no loop where %s", (_, team) => {
    const [first] = tryOut(team).results;
    expect(first?.run.route).toEqual(["sorter", "freight", "sorter", "courier"]);
  });

  it("find a listed value that no condition names and no handoff takes", () => {
    const outputSchema = objectOf({ kind: { enum: ["torn", "late", "odd"] } });
    const desk = member("desk", { a: 'kind == "torn"', b: 'kind == "late"' }, { outputSchema });
    const { results } = tryOut(makeTeam({ members: [desk, member("a"), member("b")] }));
    const failed = results.filter(({ passed }) => !passed);
    expect(failed.map(({ scenario, run }) => [scenario.name, run.outcome])).toEqual([
      ["At desk, kind is “odd”", "unrouted"],
    ]);
  });

  it("stop short on the largest mesh, with no false fault", () => {
    const members = Array.from({ length: 200 }, (_, at) => {
      const onward = [1, 2, 3, 4].map((hop) => [`m${(at + hop) % 200}`, `m${at}.hop == ${hop}`]);
      return member(`m${at}`, Object.fromEntries(onward), { doneWhen: "always" });
    });
    const { results, coverage } = tryOut(makeTeam({ pattern: "mesh", members }));
    expect(coverage.handoffs.covered).toBeGreaterThan(50);
    expect(coverage.uncovered.length).toBeGreaterThan(0);
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
  });

  it("are bounded on a big team, and still cover it", () => {
    const failureModes = Array.from({ length: 30 }, (_, n) => ({ scenario: `Fault ${n}` }));
    const ids = Array.from({ length: 20 }, (_, n) => `m${n}`);
    const hub = member("hub", Object.fromEntries(ids.map((id) => [id, `to == "${id}"`])));
    const members = [hub, ...ids.map((id) => member(id, {}, { failureModes }))];
    const { results, coverage } = tryOut(makeTeam({ members }));
    expect(results).toHaveLength(ids.length + MOST_OF_A_KIND);
    expect(coverage.uncovered).toEqual([]);
  });

  it.each(TEMPLATE_IDS)("cover the %s template, all passing and each unlike the rest", (id) => {
    const { results, coverage } = tryOut(templateTeam(id, "en"));
    expect(coverage.uncovered).toEqual([]);
    expect(results.filter(({ passed }) => !passed)).toEqual([]);
    expect(new Set(results.map(({ scenario }) => scenario.name)).size).toBe(results.length);
  });
});

it("does not use a workflow to carry refused work past the handoff that stops it", () => {
  const team = designTeam(REFUND_REQUESTS).team;
  const viaWorkflow = generateScenarios(team).filter(({ workflow }) => workflow !== null);
  expect(viaWorkflow.filter(({ kind }) => ["boundary", "escalation"].includes(kind))).toEqual([]);
  expect(viaWorkflow.length).toBeGreaterThan(0);
  expect(JSON.stringify(viaWorkflow)).not.toContain('"granted":false');
});
