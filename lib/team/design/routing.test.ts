import { describe, expect, it } from "vitest";
import { checkTeamModel } from "@/lib/rules/team/check-team";
import { answersOf, STAFF_ONBOARDING, VENDOR_CONTRACTS } from "@/test/sample-discoveries";
import type { Discovery } from "../discovery";
import { findMember } from "../team";
import { TEMPLATE_IDS, templateTeam } from "../templates/templates";
import { PATTERNS } from "../vocabulary";
import { designTeam } from "./design-team";

type Row = Parameters<typeof answersOf>[1];

const PAYS: Row = ["Finance", "pays the refund"];
const APPROVED = "approval.granted == true";

function refunds(constraints: string, ...rows: Row[]): Discovery {
  return answersOf({ process: "Refund requests", constraints }, ...rows);
}

/** The conditions of every handoff to the member. */
function waysTo(id: string, answers: Discovery): string[] {
  return designTeam(answers)
    .team.members.flatMap(({ handoffs }) => handoffs)
    .filter(({ target }) => target === id)
    .map(({ condition }) => condition);
}

describe("an approval", () => {
  it.each<[string, Row[], string]>([
    [
      "in a row that nothing hands to",
      [
        ["Support", "checks the order", "Finance", "if eligible"],
        ["Manager", "gives the OK", "Finance", "over $500"],
        PAYS,
      ],
      `check.outcome == "eligible" AND (refund.amount <= 500 OR ${APPROVED})`,
    ],
    [
      "beside a row for the small cases",
      [
        ["Support", "logs it", "Finance", "under $500"],
        ["Manager", "approves", "Finance", "over $500"],
        PAYS,
      ],
      `refund.amount <= 500 OR ${APPROVED}`,
    ],
    [
      "called a manager's review",
      [
        ["Support", "logs it", "Manager"],
        ["Manager", "reviews the refund request", "Finance", "if over $200"],
        PAYS,
      ],
      `refund.amount <= 200 OR ${APPROVED}`,
    ],
    [
      "named only in a when",
      [
        ["Support", "logs it", "Finance"],
        ["Finance", "pays the refund", "", "once the CFO has signed"],
      ],
      APPROVED,
    ],
    [
      "by nobody in particular",
      [
        ["Support", "logs it", "Finance"],
        ["Finance", "pays the refund", "", "once approved"],
      ],
      APPROVED,
    ],
  ])("holds the payment when it is %s", (_, rows, condition) => {
    expect(waysTo("finance-officer", refunds("None", ...rows))).toEqual([condition]);
  });

  it("is asked once where the steps and the constraints word it differently", () => {
    const answers = refunds(
      "manager sign-off > 100 EUR",
      ["Support", "logs it", "Finance", "amount < 100"],
      ["Support", "logs it", "Supervisor", "amount >= 100"],
      ["Supervisor", "approve or deny", "Finance", "approved"],
      PAYS,
    );
    expect(waysTo("finance-officer", answers)).toEqual([`refund.amount < 100 OR ${APPROVED}`]);
  });

  it("lets through no work that the steps would have stopped", () => {
    const answers = refunds(
      "The owner approves every refund",
      ["Support", "scores the case", "Finance", "score at least 80"],
      PAYS,
    );
    expect(waysTo("finance-officer", answers)).toEqual([`refund.score >= 80 AND ${APPROVED}`]);
  });

  it("is not skipped by a payment that is made on Fridays", () => {
    const { team } = designTeam(
      refunds("None", ["Support", "logs it"], ["Finance", "pays the refund", "", "Fridays"]),
    );
    expect(findMember(team, "finance-officer")?.triggers).toEqual([]);
    expect(findMember(team, "finance-officer")?.prompt).toContain("Pay the refund (Fridays)");
  });

  it("comes before the step that its words name", () => {
    const answers = answersOf(
      { process: "Month-end close", constraints: "Controller reviews journals before posting" },
      ["Clerk", "enters invoices", "Accountant"],
      ["Accountant", "posts the journals", "Analyst"],
      ["Analyst", "writes the commentary"],
    );
    expect([waysTo("accountant", answers), waysTo("analyst", answers)]).toEqual([[APPROVED], [""]]);
  });

  it("holds every branch that starts side by side", () => {
    const answers = { ...STAFF_ONBOARDING, constraints: "The hiring manager must sign off" };
    expect(
      ["it-administrator", "facilities-administrator"].flatMap((id) => waysTo(id, answers)),
    ).toEqual([APPROVED, APPROVED]);
  });

  it("adds one clause for each approver, who is asked without waiting for the others", () => {
    const hub = designTeam(VENDOR_CONTRACTS).team.members[0];
    expect(hub?.handoffs[0]?.condition).toBe(
      `progress.step == null OR (progress.step == "security_review" AND (contract.amount <= 50000 OR ${APPROVED}) AND (contract.amount <= 250000 OR approval.cfo_granted == true))`,
    );
    expect(hub?.escalations.map(({ condition }) => condition)).toContain(
      'progress.step == "security_review" AND contract.amount > 250000 AND approval.cfo_granted == null',
    );
  });

  it("holds all work where its scope is unclear, and the advice gives a wording that narrows it", () => {
    const rows: Row[] = [["Support", "logs it"], PAYS];
    const unclear = refunds("Gift cards need the manager's blessing", ...rows);
    expect(waysTo("finance-officer", unclear)).toEqual([APPROVED]);
    expect(designTeam(unclear).advice).toContainEqual(expect.stringContaining("“Gift cards”"));
    const clear = refunds("If it is a gift card, it needs the approval of the manager", ...rows);
    expect(waysTo("finance-officer", clear)).toEqual([`flags.gift_card == false OR ${APPROVED}`]);
  });

  it.each(["Managers get a weekly report", "Don't threaten legal action without asking me first"])(
    "is not guessed from “%s”, and the advice says that nothing waits",
    (words) => {
      const answers = refunds(words, ["Support", "logs it"], PAYS);
      expect(waysTo("finance-officer", answers)).toEqual([""]);
      expect(designTeam(answers).advice).toContainEqual(expect.stringContaining(`“${words}”`));
    },
  );
});

describe("a time of day", () => {
  it("is no condition, even where its actor has another row", () => {
    const answers = answersOf(
      { process: "Podcast episodes" },
      ["Producer", "books the guest", "Host", "two weeks ahead"],
      ["Host", "records the interview", "Producer"],
      ["Producer", "publishes the episode", "", "Thursday 6am"],
    );
    expect(waysTo("producer", answers)).toEqual([
      'progress.step == null OR progress.step == "meeting"',
    ]);
  });
});

describe("a check", () => {
  it("stops what fails it, even where its row names only the way forward", () => {
    const reviewer = findMember(designTeam(VENDOR_CONTRACTS).team, "legal-reviewer");
    expect(reviewer?.handoffs[0]?.condition).toBe('legal_review.outcome == "passed"');
    expect(reviewer?.escalations[0]?.condition).toBe('legal_review.outcome == "failed"');
  });

  it("that mistakes call for comes before what cannot be undone, and not before a message", () => {
    const answers = answersOf(
      { process: "Spare parts", pains: "We send the wrong part" },
      ["Clerk", "logs the order", "Warehouse"],
      ["Warehouse", "ships the part", "Support"],
      ["Support", "tells the customer"],
    );
    expect(waysTo("warehouse-clerk", answers)).toEqual(['quality.outcome == "in_order"']);
  });

  it("of a refund's reason is no payment, and its two rows are a choice", () => {
    const answers = answersOf(
      { process: "退款申请" },
      ["客服", "核实订单和退款原因", "仓库", "需要退货时"],
      ["客服", "核实订单和退款原因", "财务", "仅退款"],
      ["仓库", "验收退回的商品", "财务"],
      ["财务", "原路退款"],
    );
    expect(waysTo("warehouse", answers)).toEqual(['check.outcome == "需要退货"']);
  });
});

describe.each(TEMPLATE_IDS)("the %s template", (template) => {
  it.each(PATTERNS)("keeps its members' prompts as a %s", (pattern) => {
    const { team } = designTeam(answersOf({ process: "Our work" }), { template, pattern });
    for (const { id, prompt } of templateTeam(template, "en").members)
      expect(findMember(team, id)?.prompt).toContain(prompt);
    expect(team.pattern).toBe(pattern);
    expect(checkTeamModel(team).filter(({ rule }) => rule === "pattern-contradicted")).toEqual([]);
  });
});
