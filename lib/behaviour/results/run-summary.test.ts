import { expect, test } from "vitest";
import { modelFault } from "@/lib/models/faults";
import { notRun } from "./case-record";
import { summariseRun } from "./run-summary";

const refused = notRun("a", modelFault("unauthorised"));
const passed = { ...refused, ran: true, passed: true, fault: null };
const failed = { ...passed, passed: false };

test.each([
  ["all pass", [passed, passed], true, "Yes", "Yes"],
  ["one fails", [passed, failed], true, "Yes", "No"],
  ["none can run", [refused, refused], true, "No", "Not known"],
  ["one passes and one cannot run", [passed, refused], true, "In part", "Not known"],
  ["one fails and one cannot run", [failed, refused], true, "In part", "No"],
  ["it is stopped after a failure", [failed, null], false, "In part", "Not known"],
])("running and passing are told apart when %s", (_, records, isFinished, ran, hasPassed) => {
  expect(summariseRun(records, isFinished)).toMatchObject({
    ran: { word: ran },
    passed: { word: hasPassed },
  });
});

test("a fault is told once, with how many cases it stopped", () => {
  expect(summariseRun([refused, passed, refused], true).faults).toEqual([
    { fault: refused.fault, cases: 2 },
  ]);
});
