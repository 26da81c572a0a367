import { expect, test } from "vitest";
import { groupSkills } from "./group-skills";
import type { SkillStep } from "./plan";

function step(name: string, state: SkillStep["state"], message: string): SkillStep {
  return { name, state, source: null, message };
}

test("skills that are missing for one reason are told of once, and the others each by itself", () => {
  const steps = [
    step("charts", "missing", "No source."),
    step("flags", "install", "1 file."),
    step("knots", "missing", "No source."),
    step("ropes", "install", "1 file."),
    step("sails", "missing", "The hub is away."),
  ];
  expect(groupSkills(steps).map(({ name, message }) => [name, message])).toEqual([
    ["charts, knots", "No source."],
    ["flags", "1 file."],
    ["ropes", "1 file."],
    ["sails", "The hub is away."],
  ]);
});
