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
    ["anything above £200 has to go past a team lead first", "approval, team lead, amount > 200"],
    [
      "Refunds of $1,000 or more can't go out without the CFO's OK",
      "approval, CFO, amount >= 1000",
    ],
    ["Landlord has to agree to any job over 300 quid", "approval, Landlord, amount > 300"],
    ["Nothing gets signed until General Counsel has seen it", "approval, General Counsel"],
    ["Anything over 500 has to be run by Dave", "approval, Dave, amount > 500"],
    ["I check every quote before it goes out", "approval, process owner"],
    ["发offer前要老板点头", "approval, 老板"],
    ["Gas leaks - call the on-call manager", "alert, on-call manager, Gas leaks"],
    ["Notify the manager of any refund over $1000", "alert, manager, amount > 1000"],
    ["The sales team must check stock first", "rule"],
    ["Employees cannot approve their own expenses", "rule"],
    ["No approval needed under $100", "rule"],
  ])("reads “%s” as %s", (answer, meaning) => {
    expect(meaningsOf(answer)).toEqual([meaning]);
  });

  it.each([
    [
      "Over $50k needs VP approval, over $250k the CFO too",
      ["approval, VP, amount > 50000", "approval, CFO, amount > 250000"],
    ],
    [
      "Agents can refund up to $100, anything above that goes to the team lead",
      ["rule", "approval, team lead, amount > 100"],
    ],
    ["Both Finance and Legal must approve", ["approval, Finance", "approval, Legal"]],
    ["500元以下客服可直接退，超过的需要主管同意", ["rule", "approval, 主管, amount > 500"]],
    [
      "超过3天的假要部门经理和总经理签字",
      ["approval, 部门经理, days > 3", "approval, 总经理, days > 3"],
    ],
  ])("has a tier or an approver for each in “%s”", (answer, meanings) => {
    expect(meaningsOf(answer)).toEqual(meanings);
  });

  it("is one of several in a sentence, or none at all", () => {
    expect(
      meaningsOf("Over $500 needs a manager's approval, and never store card numbers"),
    ).toEqual(["approval, manager, amount > 500", "rule"]);
    expect(["None", "无", "n/a."].flatMap(meaningsOf)).toEqual([]);
  });
});
