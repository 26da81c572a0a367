import { expect, it } from "vitest";
import { routingGates } from "@/lib/release/routing-gates";
import { survey } from "@/lib/routing/gates/survey";
import { localRouter } from "@/lib/routing/local-router";
import { composeAgent } from "../compose/compose-agent";
import { proposeAgent } from "./propose-agent";
import { topUpPrompts } from "./top-up-prompts";

const router = localRouter(null);

it.each([
  "values a company by discounted cash flow",
  "Fixes flaky tests",
  "An expert in terraform",
  "Tends the rooftop beehives",
  "给销售线索打分",
  "云计算架构专家",
])("the proposal for “%s” passes the routing gates, and loses no prompt", async (sentence) => {
  const proposal = proposeAgent(sentence, { names: [], tags: [] });
  const { answers } = await topUpPrompts(router, proposal, []);
  const routing = await survey({
    router,
    agent: composeAgent(answers),
    live: null,
    roster: [],
    history: [],
    extraction: null,
    proposals: 0,
    errorsOf: async () => [],
  });
  expect(routingGates({ routing }).filter(({ status }) => status === "fail")).toEqual([]);
  expect(answers.shouldNotGet).toEqual(expect.arrayContaining(proposal.answers.shouldNotGet));
});
