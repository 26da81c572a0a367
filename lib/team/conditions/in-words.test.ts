import { expect, it } from "vitest";
import { makeTeam } from "../team";
import { runInWords } from "../titles";
import { conditionInWords } from "./in-words";

it.each([
  ["", "always"],
  ["else", "otherwise"],
  ["refund.amount <= 1200.5", "refund amount is at most 1,200.5"],
  ["score > 0.12345", "score is over 0.12345"],
  ['triage.outcome == "something_broken"', "triage outcome is “something broken”"],
  ["flags.legal_threat == false", "“legal threat” does not apply"],
  ["isVip", "“is vip” applies"],
  ["approval.cfo_granted == null", "cfo approval is awaited"],
  [
    "age > 3 AND (total < limit.total OR approval.granted == true)",
    "age is over 3 and (total is under limit total or approval is given)",
  ],
  ["class in [bug, 2]", "class is “bug” or 2"],
  ["NOT requester.verified", "“requester verified” is not confirmed"],
  ["note != null AND the buyer is angry or sad", "note is known and (the buyer is angry or sad)"],
  ["NOT (age > 1 AND size > 2)", "it is not so that (age is over 1 and size is over 2)"],
  ["score >=", "score >="],
])("says %j as %j", (condition, words) => {
  expect(conditionInWords(condition)).toBe(words);
});

it("tells a member called manager from the manager who is called in", () => {
  const team = makeTeam({ members: [{ id: "manager", role: "Desk" }] });
  const step = "`flags.is_late` is true and `order.total` is 9, so `manager` calls in `manager`.";
  expect(runInWords(team, step)).toBe(
    "“is late” applies and order total is 9, so Desk calls in a manager.",
  );
});
