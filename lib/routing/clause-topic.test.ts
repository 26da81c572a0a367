import { expect, test } from "vitest";
import { unclaimedTopicFor } from "./clause-topic";
import type { RosterAgent } from "./router";

function agent(name: string, description: string): RosterAgent {
  return { name, description, examples: [], counterExamples: [] };
}

test.each([
  ["word for word", "Reviews stowage plans.", "stowage plans"],
  ["in another order and form", "Plans the stowage of a ship.", "stowage plans"],
  ["as a part of it", "Reviews stowage plans.", "hazardous stowage plans"],
  ["as one of its choices", "Reviews ballast reports.", "ballast/bunker reports"],
  ["by a longer word", "Reviews crane deployment.", "crane deploy"],
  ["by its name", "Reviews ships.", "deck cargo"],
])("a clause leaves out what the agent claims %s", (_, description, claimed) => {
  const owner = agent("mate", `TRIGGER for "${claimed}", "lashing gear".`);
  expect(unclaimedTopicFor(owner, agent("deck-cargo", description))).toBe("lashing gear");
  expect(unclaimedTopicFor(owner, agent("cook", "Bakes bread."))).toContain(claimed);
});

test("a clause in Chinese leaves out what the agent claims", () => {
  const owner = agent("a", "负责泊位分配、拖轮调度。");
  expect(unclaimedTopicFor(owner, agent("b", "负责泊位分配和潮汐预报。"))).toBe("拖轮调度");
});

test("there is no clause where the agent claims all of the other's work", () => {
  const owner = agent("stower", "Reviews stowage plans.");
  expect(unclaimedTopicFor(owner, agent("mate", "Reviews stowage plans and logs."))).toBe("");
});
