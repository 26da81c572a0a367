import { describe, expect, it } from "vitest";
import { LANGUAGES } from "@/lib/agent/vocabulary";
import type { JsonRecord } from "@/lib/formats/json";
import type { Run } from "../dry-run/run";
import { runScenario } from "../dry-run/run-scenario";
import { type Scenario, scenarioSchema } from "../scenario";
import type { Team } from "../team";
import { templateTeam } from "./templates";

function run(team: Team, input: JsonRecord, outputs: Scenario["outputs"] = {}): Run {
  return runScenario(team, scenarioSchema.parse({ input, outputs }));
}

/** Whom a run called in, how, and with how many minutes to answer. */
function calls(team: Team, { events }: Run): string[] {
  return events.flatMap(({ rule }) => {
    if (rule?.list !== "escalations") return [];
    const called = team.members.find(({ id }) => id === rule.member)?.escalations[rule.index];
    return called ? `${called.target} ${called.channel} ${called.slaMinutes}` : [];
  });
}

describe.each(LANGUAGES)("the sales team in %s", (language) => {
  const team = templateTeam("sales", language);

  it.each([
    [{}, "lead-qualifier"],
    [{ score: null }, "lead-qualifier"],
    [{ score: 49 }, "lead-qualifier"],
    [{ score: 50 }, "lead-nurturer"],
    [{ score: 79 }, "lead-nurturer"],
    [{ score: 79.5 }, "lead-nurturer"],
    [{ score: 80 }, "deal-strategist"],
  ])("sends the lead %j to %s", (lead, member) => {
    expect(run(team, { lead }).route).toEqual(["lead-router", member]);
  });

  it("puts a deal before a person on Slack only when it is over 100,000", () => {
    expect(calls(team, run(team, { deal: { value: 100_001 } }))).toEqual(["human slack 60"]);
    expect(calls(team, run(team, { deal: { value: 100_000 } }))).toEqual([]);
  });

  it.each([
    [{ opens: 3 }, "deal-strategist"],
    [{ clicks: 1 }, "deal-strategist"],
    [{ replied: true }, "deal-strategist"],
    [{ opens: 2, clicks: 0, replied: false }, "lead-nurturer"],
  ])("leaves a nurtured lead that shows %j with %s", (engagement, member) => {
    const { route } = run(team, { lead: { score: 60 } }, { "lead-nurturer": [{ engagement }] });
    expect(route.at(-1)).toBe(member);
  });

  it.each([
    ["won", "proposal-writer"],
    ["lost", "lead-router"],
  ])("leaves a strategy that is %s with %s", (outcome, member) => {
    const outputs = { "deal-strategist": [{ strategy: { outcome } }] };
    expect(run(team, { lead: { score: 90 } }, outputs).route.at(-1)).toBe(member);
  });
});

describe.each(LANGUAGES)("the support team in %s", (language) => {
  const team = templateTeam("support", language);

  it.each([
    ["how-to", "knowledge-agent"],
    ["feature-request", "knowledge-agent"],
    ["technical-bug", "technical-resolver"],
    ["billing", "billing-agent"],
    ["escalation", "sentiment-monitor"],
  ])("sends a ticket of class %s to %s", (kind, member) => {
    expect(run(team, { ticket: { class: kind, priority: "P3" } }).route[1]).toBe(member);
  });

  it("lets an account matter through only after the security check", () => {
    const ticket = { class: "account", priority: "P3" };
    expect(run(team, { ticket })).toMatchObject({ route: ["ticket-router"], outcome: "escalated" });
    expect(run(team, { ticket, requester: { verified: true } }).route[1]).toBe("billing-agent");
  });

  it("calls a person and on-call for a P0, before it is even classified", () => {
    const outage = run(team, { ticket: { priority: "P0" } });
    expect(calls(team, outage)).toEqual(["human slack 5", "on-call pagerduty 5"]);
  });

  it.each([
    ["P1", "human slack 60"],
    ["P2", "human slack 240"],
    ["P3", "human email 1440"],
  ])("gives an unresolved %s to a person within its time", (priority, call) => {
    const outputs = { "billing-agent": [{ ticket: { resolved: false } }] };
    const unresolved = run(team, { ticket: { class: "billing", priority } }, outputs);
    expect(calls(team, unresolved)).toEqual([call]);
  });

  it.each([
    [2, []],
    [3, ["human"]],
  ])("after %i failed reproductions escalates to %j", (failures, targets) => {
    const ticket = { class: "technical-bug", priority: "P2" };
    const outputs = { "technical-resolver": [{ reproduction: { failures } }] };
    expect(run(team, { ticket }, outputs).escalations).toEqual(targets);
  });
});

describe("the research team", () => {
  it("writes one report once the researcher and the analyst have both reported", () => {
    const { route } = run(templateTeam("research", "en"), {});
    expect(route.slice(1, 3).toSorted()).toEqual(["data-analyst", "web-researcher"]);
    expect(route.slice(3)).toEqual(["report-writer"]);
  });
});

describe("the content team", () => {
  const team = templateTeam("content", "en");
  const checks = "accuracy clarity voice search_terms structure call_to_action legal".split(" ");

  it.each(checks)("publishes nothing that fails on %s, and tells a person", (failed) => {
    const review = Object.fromEntries(checks.map((check) => [check, check !== failed]));
    const { route, outcome } = run(team, { research: { premise_holds: true }, review });
    expect([route.at(-1), outcome]).toEqual(["content-editor", "escalated"]);
  });
});
