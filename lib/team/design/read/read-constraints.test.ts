import { describe, expect, it } from "vitest";
import { readConstraints } from "./read-constraints";

function meaningsOf(answer: string): string[] {
  return readConstraints(answer).map(({ kind, person, either, minutes }) => {
    const scope = either.flatMap(({ measures, words }) => [
      words,
      ...measures.map(({ name, bounds }) => `${name} ${bounds[0]?.operator} ${bounds[0]?.value}`),
    ]);
    return [kind, person, ...scope, minutes].filter(Boolean).join(", ");
  });
}

describe("a constraint", () => {
  it.each([
    [
      "Refunds over $500 need the finance manager's approval within 4 hours",
      "approval, finance manager, amount > 500, 240",
    ],
    ["owner has to ok anything over 300 dollars", "approval, owner, amount > 300"],
    ["Legal must sign off before sending", "approval, Legal"],
    ["Non-standard terms need approval from Legal", "approval, Legal, Non-standard terms"],
    ["Suspected fraud goes to the risk team", "referral, risk team, Suspected fraud"],
    ["Page on-call within 5 minutes if data is exposed", "alert, on-call, data is exposed, 5"],
    ["No refunds after 30 days", "limit, age_days > 30"],
    ["Refunds only within 30 days of purchase", "limit, age_days > 30"],
    ["Keep records for at least 24 months", "rule"],
    ["Buy only from approved suppliers", "rule"],
    ["赔偿超过两千元须经客服总监批准", "approval, 客服总监, amount > 2000"],
  ])("reads “%s” as %s", (answer, meaning) => {
    expect(meaningsOf(answer)).toEqual([meaning]);
  });

  it("is one of several in a sentence, or none at all", () => {
    expect(
      meaningsOf("Over $500 needs a manager's approval, and never store card numbers"),
    ).toEqual(["approval, manager, amount > 500", "rule"]);
    expect(["None", "无", "n/a."].flatMap(meaningsOf)).toEqual([]);
  });
});
