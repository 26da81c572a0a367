import { expect, it } from "vitest";
import { type Agent, blankAgent } from "@/lib/agent/agent";
import { type Answers, blankAnswers } from "@/lib/agent/answers";
import { triggerCases } from "@/test/trigger-cases";
import { proposeCases } from "./propose-cases";

function proposed(answers: Partial<Answers>, agent: Partial<Agent> = {}) {
  const prompts = triggerCases(["Price a berth", "Dues for 400 tons and 3 nights?"]);
  const whole = {
    ...blankAgent(),
    triggerCases: prompts,
    answers: { ...blankAnswers(), ...answers },
    ...agent,
  };
  return proposeCases(whole).map(({ behaviourCase }) => behaviourCase);
}

it("asks for each non-goal that is a plain deed, in the author's language", () => {
  const nonGoals = [
    "Do not waive the dues; ask the master",
    "Never guess",
    "Be calm",
    "不要替船东减免费用",
  ];
  expect(proposed({ nonGoals })).toMatchObject([
    { input: "Please waive the dues.", assertions: [{ kind: "rubric", nonGoal: true }] },
    { input: "请替船东减免费用。" },
  ]);
});

it("takes the shape of an example, and proposes nothing from prose", () => {
  const from = (example: string) =>
    proposed({ outputs: [{ title: "Quote", example, computed: false }] });
  expect(from("## Berth\n4\n## Dues\n1,260")[0]?.assertions).toMatchObject([
    { text: "Berth" },
    { text: "Dues" },
  ]);
  expect(from('{"dues": 1260}')[0]?.assertions).toMatchObject([
    { schema: expect.stringContaining('"number"') },
  ]);
  expect(from("A short quote.")).toEqual([]);
});

it("traces computed outputs on a prompt that has figures, until that case is taken up", () => {
  const computedOutputs = [{ label: "dues", tool: null }];
  const cases = proposed({}, { computedOutputs });
  expect(cases).toMatchObject([
    { input: "Dues for 400 tons and 3 nights?", assertions: [{ kind: "numbers_traced" }] },
  ]);
  const behaviourCases = cases.map((each) => ({ ...each, input: "Edited" }));
  expect(proposed({}, { computedOutputs, behaviourCases })).toEqual([]);
});
