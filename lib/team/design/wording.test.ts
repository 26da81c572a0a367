import { describe, expect, it } from "vitest";
import {
  answersOf,
  EXPENSE_CLAIMS_IN_CHINESE,
  REFUND_REQUESTS,
  STAFF_ONBOARDING,
  VENDOR_CONTRACTS,
} from "@/test/sample-discoveries";
import type { Discovery } from "../discovery";
import { designTeam } from "./design-team";

const rolesOf = (answers: Discovery): string =>
  designTeam(answers)
    .team.members.map(({ role }) => role)
    .join(", ");

describe("the wording of a designed team", () => {
  it("gives departments the titles that their people have", () => {
    expect([REFUND_REQUESTS, EXPENSE_CLAIMS_IN_CHINESE].map(rolesOf)).toEqual([
      "Refund Coordinator, Support Agent, Quality Checker, Finance Officer, Customer Care Agent",
      "报销协调员, 行政专员, 会计, 出纳",
    ]);
  });

  it("gives no two members the same example, and each checker its own things to look for", () => {
    const { members } = designTeam(VENDOR_CONTRACTS).team;
    const answers = members.flatMap(({ prompt }) => prompt.match(/^\*\*You:.*/gm) ?? []);
    expect(new Set(answers).size).toBe(answers.length);
    expect(members.map(({ prompt }) => /governing law|breach/.exec(prompt)?.[0])).toEqual([
      undefined,
      undefined,
      "governing law",
      "breach",
    ]);
  });

  it("makes a sentence of a lone verb, and of two verbs in one row", () => {
    const terse = answersOf({ process: "Refunds" }, ["agent", "triage"], ["billing", "refund"]);
    expect(designTeam(terse).team.description).toBe(
      "Refunds: triage the refund; process the refund.",
    );
    expect(designTeam(STAFF_ONBOARDING).team.mission).toContain("Create accounts and grant access");
  });

  it("leaves the preamble out of a pain and of a goal", () => {
    const { members } = designTeam({
      ...REFUND_REQUESTS,
      pains: "Honestly the biggest problem is that people forget to attach the receipt",
      success: "We'd like to get turnaround down from 9 days to 3",
    }).team;
    expect(members[1]?.failureModes[0]?.scenario).toBe("People forget to attach the receipt");
    expect(members[0]?.successCriteria[0]).toMatchObject({
      metric: "Turnaround",
      target: "from 9 days to 3",
    });
  });
});
