import { expect, test } from "vitest";
import { COPYWRITER, DB_EXPERT, DB_PROMPTS, NARROWED } from "@/test/crew-roster";
import { triggerCases } from "@/test/trigger-cases";
import { localRouter } from "../local-router";
import { rosterAgentOf } from "../roster-agent";
import { proposeCases } from "./propose-cases";
import { promptsNotToGet, promptsToGet } from "./propose-prompts";

const promptsOf = (proposals) => proposals.map(({ prompt }) => prompt);
const propose = (description: string, roster = [], cases = []) =>
  proposeCases(localRouter(null), { description, triggerCases: cases }, roster.map(rosterAgentOf));

test.each([
  ["Keeps bees. Use when the honey flow looks weak.", "Honey flow looks weak"],
  ["Use when pruning apple trees, or grafting pear stock.", "Prune apple trees"],
  [
    "Beekeeping specialist for swarm control, queen rearing and honey.",
    "I need advice on swarm control",
  ],
  ['Keeps bees. TRIGGER for "inspect this hive", "varroa count".', "Inspect this hive"],
  [
    'Keeps bees. <example>user: "Is my queen laying?" assistant: "I will look."</example>',
    "Is my queen laying?",
  ],
  ["负责蜂箱检查、分蜂控制。", "我想咨询分蜂控制方面的问题"],
])("“%s” gives the request “%s”", (description, request) => {
  expect(promptsOf(promptsToGet(description))).toContain(request);
});

test("an exclusion is proposed as a prompt not to get, and never as one to get", () => {
  const description = "Keeps honey bees. DO NOT TRIGGER for: wasp nests (pest-control).";
  expect(promptsOf(promptsNotToGet(description))).toContain("I need advice on wasp nests");
  expect(promptsOf(promptsToGet(description)).join()).not.toContain("wasp");
});

test("the nearest agent gives a near miss", async () => {
  const { shouldNotGet } = await propose(NARROWED, [COPYWRITER, DB_EXPERT]);
  expect(shouldNotGet).toContainEqual({ prompt: DB_PROMPTS[0], source: "A prompt for db-expert" });
});

test("in an empty studio there are still enough prompts not to get", async () => {
  expect((await propose("Keeps honey bees.")).shouldNotGet).toHaveLength(3);
});

test("a prompt that is a case already is not proposed again", async () => {
  const [first] = promptsOf((await propose(NARROWED)).shouldGet);
  expect(promptsOf((await propose(NARROWED, [], triggerCases([first]))).shouldGet)).not.toContain(
    first,
  );
});
