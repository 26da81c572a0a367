import { expect, test } from "vitest";
import { proposeAgent } from "@/lib/agent/propose/propose-agent";
import { CLAUSE, THIEF, TUNER_PROMPTS } from "@/test/crew-roster";
import { flowFrom } from "./flow-state";
import { carriedOver, restartedFor } from "./restart";

const proposed = (sentence: string) =>
  flowFrom({ rosterTags: [], ...proposeAgent(sentence, { names: [], tags: [] }) });
const tools = { allow: ["Read"], deny: [] };
const restarted = restartedFor(
  { ...THIEF, tools, boundaryEdits: [CLAUSE] },
  "query-tuner",
  proposed("Plans and runs database migrations"),
);
const same = {
  overwrite: "query-tuner",
  answers: { name: "query-tuner", tools, shouldGet: TUNER_PROMPTS },
};

test("starting over keeps the agent's name, tools, confirmed prompts and clauses", () => {
  expect(restarted).toMatchObject({ ...same, boundaryEdits: [CLAUSE] });
  expect(restarted.reasons).not.toHaveProperty("tools");
});

test("another sentence is still about that agent, but only in a restarted interview", () => {
  const next = proposed("Reads query plans and suggests indexes");
  expect(carriedOver(restarted, next)).toMatchObject(same);
  expect(carriedOver(restarted, next).answers.job).toBe(next.answers.job);
  expect(carriedOver(proposed("Writes headlines"), next)).toBe(next);
});

test("an agent with no cases gets the proposed ones", () => {
  const flow = proposed("Plans and runs database migrations");
  const { answers } = restartedFor({ ...THIEF, triggerCases: [] }, "query-tuner", flow);
  expect(answers.shouldGet).toEqual(flow.answers.shouldGet);
});
