import { expect, it } from "vitest";
import { routingGates } from "@/lib/release/routing-gates";
import { exclusionsToPass } from "@/lib/routing/gates/exclusions-for";
import { proposeExclusions } from "@/lib/routing/gates/propose-remedies";
import { survey } from "@/lib/routing/gates/survey";
import { localRouter } from "@/lib/routing/local-router";
import { rosterAgentOf } from "@/lib/routing/roster-agent";
import { composeAgent } from "../compose/compose-agent";
import { proposeAgent } from "./propose-agent";
import { topUpPrompts } from "./top-up-prompts";

const router = localRouter(null);

const surveyOf = (answers, roster) =>
  survey({
    router,
    agent: composeAgent(answers),
    live: null,
    roster,
    history: [],
    extraction: null,
    proposals: 0,
    errorsOf: async () => [],
  });

const failedGates = (routing) =>
  routingGates({ routing }).flatMap(({ status, title }) => (status === "fail" ? title : []));

async function answersFor(sentence, roster) {
  const proposal = proposeAgent(sentence, { names: [], tags: [] });
  return (await topUpPrompts(router, proposal, roster)).answers;
}

it("a proposal that takes a neighbour's prompt passes with the exclusions that are offered", async () => {
  const roster = [rosterAgentOf(composeAgent(await answersFor("Design REST APIs", [])))];
  const answers = await answersFor("Document my API", roster);
  const report = await surveyOf(answers, roster);
  expect(failedGates(report)).toEqual(["Paired evaluation"]);

  const offered = exclusionsToPass(report, proposeExclusions(report, composeAgent(answers)));
  expect(offered.map(({ owner }) => owner)).toEqual(["engineering-rest-api-designer"]);
  const mended = { ...answers, exclusions: [...answers.exclusions, ...offered] };
  expect(failedGates(await surveyOf(mended, roster))).toEqual([]);
});

it.each([
  "values a company by discounted cash flow",
  "Fixes flaky tests",
  "An expert in terraform",
  "security",
  "Tends the rooftop beehives",
  "给销售线索打分",
  "云计算架构专家",
])("the proposal for “%s” passes the routing gates, and loses no prompt", async (sentence) => {
  const proposal = proposeAgent(sentence, { names: [], tags: [] });
  const { answers } = await topUpPrompts(router, proposal, []);
  expect(failedGates(await surveyOf(answers, []))).toEqual([]);
  expect(answers.shouldNotGet).toEqual(expect.arrayContaining(proposal.answers.shouldNotGet));
});
