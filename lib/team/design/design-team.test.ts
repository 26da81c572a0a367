import { describe, expect, it } from "vitest";
import type { JsonRecord } from "@/lib/formats/json";
import { checkTeamModel } from "@/lib/rules/team/check-team";
import {
  answersOf,
  EXPENSE_CLAIMS_IN_CHINESE,
  REFUND_REQUESTS,
  STAFF_ONBOARDING,
  WEEKLY_NEWSLETTER,
} from "@/test/sample-discoveries";
import type { Discovery } from "../discovery";
import { runScenario } from "../dry-run/run-scenario";
import { scenarioSchema } from "../scenario";
import { findMember, type Team } from "../team";
import { composeMember } from "./compose-member";
import { composeSoul } from "./compose-soul";
import { designTeam } from "./design-team";

const refunds = (changes: Partial<Discovery> = {}): Team =>
  designTeam({ ...REFUND_REQUESTS, ...changes }).team;
const idsOf = (team: Team): string[] => team.members.map(({ id }) => id);
const handoffsOf = (team: Team, id: string): string[] =>
  findMember(team, id)?.handoffs.map(({ condition, target }) => `${condition} → ${target}`) ?? [];

describe("a designed team", () => {
  it.each([
    [REFUND_REQUESTS, "pipeline"],
    [WEEKLY_NEWSLETTER, "hub-and-spoke"],
    [STAFF_ONBOARDING, "broadcast"],
    [EXPENSE_CLAIMS_IN_CHINESE, "pipeline"],
  ])("takes its pattern from the handovers, and lacks only scenarios (%#)", (answers, pattern) => {
    const { team } = designTeam(answers);
    expect(team.pattern).toBe(pattern);
    expect(checkTeamModel(team).map(({ rule }) => rule)).toEqual(["scenarios-missing"]);
    expect(new Set(team.members.map(({ soul }) => soul)).size).toBe(team.members.length);
  });

  it("pays a refund over $500 only once it is approved", () => {
    const team = refunds({ pains: "None" });
    const isPaid = (amount: number, approval: JsonRecord): boolean => {
      const outputs = { "support-agent": [{ check: { outcome: "eligible" }, approval }] };
      const run = runScenario(
        team,
        scenarioSchema.parse({ input: { refund: { amount } }, outputs }),
      );
      return run.route.includes("finance-officer");
    };
    expect([isPaid(500, {}), isPaid(501, {})]).toEqual([true, false]);
    expect([isPaid(501, { granted: true }), isPaid(501, { granted: false })]).toEqual([
      true,
      false,
    ]);
  });

  it("sends a value that the steps leave out with those below it, and says so", () => {
    const { team, advice } = designTeam(
      answersOf(
        { process: "Claims" },
        ["Handler", "sorts the claim", "Cashier", "under $500"],
        ["Handler", "sorts the claim", "Adjuster", "over $500"],
        ["Adjuster", "assesses the damage", "Cashier"],
        ["Cashier", "pays the claim"],
      ),
    );
    expect(handoffsOf(team, "handler")).toEqual([
      "claim.amount <= 500 → cashier",
      "claim.amount > 500 → adjuster",
    ]);
    expect(advice).toContainEqual(expect.stringContaining("exactly 500"));
  });

  it("is in Chinese when it was described in Chinese, with ids in ASCII", () => {
    const { team, reasons, advice } = designTeam(EXPENSE_CLAIMS_IN_CHINESE);
    const prose = [
      team.mission,
      ...advice,
      ...reasons.map(({ because }) => because),
      ...team.members.flatMap(({ prompt, soul }) => [prompt, soul]),
    ];
    const words = prose.join("\n").replace(/`[^`]*`|^## [A-Z].*/gm, "");
    expect(words.match(/[a-z]+ [a-z]+/gi)).toBeNull();
    expect(idsOf(team)).toEqual(["manager", "admin", "accountant", "cashier"]);
    expect(handoffsOf(team, "admin")[0]).toContain(
      "expense.amount <= 500 OR approval.granted == true",
    );
  });

  it("comes from the nearest template where there are no steps, and is otherwise an outline", () => {
    expect(
      idsOf(designTeam(answersOf({ process: "Qualifying sales leads" }, ["None", ""])).team),
    ).toContain("lead-qualifier");
    const { team, advice } = designTeam(answersOf({ process: "Beekeeping" }, ["n/a", ""]));
    expect(team.members).toHaveLength(2);
    expect(advice).toContainEqual(expect.stringContaining("only an outline"));
  });

  it("makes a template wait for an approval, on the template's own field", () => {
    const answers = answersOf({
      process: "Inbound leads",
      constraints: "Deals over $50k need the CFO's approval",
    });
    const { team } = designTeam(answers, { template: "sales" });
    expect(handoffsOf(team, "lead-router").at(-1)).toContain(
      "(deal.value <= 50000 OR approval.granted == true) → proposal-writer",
    );
  });

  it("names the answers that it could not use", () => {
    const { advice } = designTeam({
      ...REFUND_REQUESTS,
      volume: "loads",
      systems: "a paper diary",
      pains: "Morale",
    });
    for (const words of ["“loads”", "“a paper diary”", "“Morale”"])
      expect(advice).toContainEqual(expect.stringContaining(words));
  });

  it("keeps a pasted key out of the team", () => {
    const key = `${"ghp"}_${"q7Lm2Xv9Rt4Kp8Wz".repeat(2)}Bn5c`;
    expect(
      JSON.stringify(designTeam({ ...REFUND_REQUESTS, systems: `GitHub (${key})` })),
    ).not.toContain(key);
  });
});

describe("changing an answer changes what it drives", () => {
  const before = refunds();

  it("the process: the name and the nearest template", () => {
    const { team, nearest } = designTeam({
      ...REFUND_REQUESTS,
      process: "Customer support tickets",
    });
    expect([before.name, team.name, nearest]).toEqual([
      "Refund requests",
      "Customer support tickets",
      "support",
    ]);
  });

  it("the steps: the members, the workflow and the pattern", () => {
    const team = refunds({ steps: WEEKLY_NEWSLETTER.steps });
    expect([before.pattern, team.pattern]).toEqual(["pipeline", "hub-and-spoke"]);
    expect(idsOf(team)).toContain("editor");
    expect(team.workflows[0]?.steps.map(({ action }) => action)).toContain("Draft the newsletter");
  });

  it("the pains: the failure modes and the validator", () => {
    const team = refunds({ pains: "Some get paid twice" });
    expect(idsOf(before)).toContain("quality-checker");
    expect(idsOf(team)).not.toContain("quality-checker");
    expect(findMember(team, "finance-officer")?.failureModes[0]?.scenario).toBe(
      "Some get paid twice",
    );
  });

  it("the volume: concurrency, rate limits and scaling", () => {
    const sizeOf = ({ policies, members, scaling }: Team): unknown[] => [
      policies.maxConcurrentTasks,
      members[1]?.rateLimits.requestsPerMinute,
      scaling.maxInstances,
    ];
    expect(sizeOf(before)).toEqual([10, 25, 2]);
    expect(sizeOf(refunds({ volume: "2,000 a day" }))).toEqual([100, 250, 20]);
  });

  it("the measure of success: the criteria", () => {
    const team = refunds({ success: "CSAT above 4.5" });
    expect(findMember(team, "customer-care-agent")?.successCriteria[0]).toEqual({
      metric: "CSAT",
      target: "above 4.5",
      window: "30 days",
    });
    expect(before.members[0]?.successCriteria[0]).toMatchObject({
      metric: "Refunds paid within 2 days",
      target: "at least 90%",
    });
  });

  it("the constraints: the escalations and the approval steps", () => {
    const approvalsOf = (team: Team): string[] =>
      team.workflows.flatMap(({ steps }) =>
        steps.map(({ action }) => action).filter((action) => action.includes("approval")),
      );
    const team = refunds({
      pains: "None",
      constraints: "The CFO approves anything above $2k by email within 1 hour",
    });
    expect(findMember(team, "support-agent")?.escalations).toMatchObject([
      {
        condition: expect.stringContaining("refund.amount > 2000"),
        target: "manager",
        channel: "email",
        slaMinutes: 60,
      },
    ]);
    expect(approvalsOf(team)).toEqual(["Wait for the approval of the CFO, where it is needed"]);
    expect(approvalsOf(refunds({ constraints: "None" }))).toEqual([]);
  });

  it("the systems: the tools, the stores and a member to keep them", () => {
    const team = refunds({ systems: "PayPal, Airtable" });
    expect(findMember(team, "finance-officer")?.tools.allow).toEqual(["Read", "mcp__paypal"]);
    expect(team.resources.dataStores[0]).toEqual({
      name: "paypal",
      type: "api",
      connection: ["$", "{PAYPAL_URL}"].join(""),
      access: ["finance-officer"],
    });
    const unattended = designTeam({ ...WEEKLY_NEWSLETTER, systems: "Salesforce" }).team;
    expect(findMember(unattended, "record-keeper")?.roleType).toBe("data");
  });
});

describe("one more member", () => {
  it("has a free id, a prompt about its work and a soul of its own", () => {
    const team = refunds();
    const member = composeMember(team, {
      role: "Support agent",
      description: "Checks the photos",
      roleType: "validator",
    });
    expect(member.id).toBe("support-agent-2");
    expect(member.prompt).toContain("- Check the photos.");
    expect(member.soul).toBe(composeSoul(team, member));
    const findings = checkTeamModel({ ...team, members: [...team.members, member] });
    expect(findings.map(({ rule }) => rule).toSorted()).toEqual([
      "scenarios-missing",
      "unreachable-member",
    ]);
  });
});
