import { expect, it } from "vitest";
import { addedFindings, isMended } from "./weigh-findings";

const found = (rule: string, message: string) => ({
  rule,
  message,
  field: "prompt",
  severity: "warning" as const,
});
const [todo, tbd] = [found("placeholder", "TODO"), found("placeholder", "TBD")];

it("adds only what is new, and not a finding whose figures have changed", () => {
  const before = [found("body-length", "900 words"), todo];
  expect(addedFindings(before, [found("body-length", "800 words"), tbd, todo])).toEqual([tbd]);
});

it("mends a finding only if that one goes and none like it comes", () => {
  expect(isMended(todo, [todo, tbd], [tbd])).toBe(true);
  expect(isMended(todo, [todo, tbd], [todo])).toBe(false);
  expect(isMended(todo, [todo], [tbd])).toBe(false);
});
