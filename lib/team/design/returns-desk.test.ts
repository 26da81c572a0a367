import { expect, it } from "vitest";
import { createTeamContent, readTeam } from "@/lib/formats/team/team-content";
import { SUPPORT_EMAILS } from "@/test/support-emails";
import { workflowDocument } from "../diagrams/workflow-document";
import { generateScenarios } from "../dry-run/generate-scenarios";
import { routeInWords } from "../dry-run/route-in-words";
import { runScenario } from "../dry-run/run-scenario";
import type { Team } from "../team";
import { personInWords, runInWords, titleOf } from "../titles";
import { designTeam } from "./design-team";

const steps = (...rows: string[][]) =>
  rows.map(([who, does, handsTo = "", when = ""]) => ({ who, does, handsTo, when }));
const escalationsOf = ({ members }: Team) => members.flatMap(({ escalations }) => escalations);
const runsOf = (of: Team) => generateScenarios(of).map((scenario) => runScenario(of, scenario));

const { team, advice } = designTeam({
  ...SUPPORT_EMAILS,
  process: "Returns and complaints",
  steps: steps(
    ["Support rep", "reads the complaint and tags it", "Returns clerk"],
    ["Returns clerk", "checks the order is within 30 days", "Me", "the order is over $300"],
    ["Me", "approve or decline the return", "Returns clerk"],
    ["Returns clerk", "sends a return label", "Writer"],
    ["Writer", "drafts the reply to the customer", "QA"],
    ["QA", "checks the tone of the reply"],
  ),
  constraints: "Goodwill credits over $50 need team lead approval.",
  systems: "Freshdesk, Shopify, ShipStation, QuickBooks, Workday, Google Calendar",
});

it("keeps two approvers apart, in the table, the scenarios and the documents", () => {
  const people = ["the team lead", "the process owner"];
  expect(escalationsOf(team).map(personInWords)).toEqual(expect.arrayContaining(people));
  const names = generateScenarios(team).map(({ name }) => name);
  for (const person of people) {
    expect(names.join()).toContain(`calls in ${person}`);
    expect(workflowDocument(team)).toContain(`| ${person} |`);
  }
  expect(JSON.stringify(team.members)).not.toMatch(/\bof Me\b|me_granted/);
});

it("keeps who is meant in the files alone", () => {
  const content = { ...createTeamContent(team, "team-config"), sidecar: {} };
  expect(escalationsOf(readTeam(content).team)).toEqual(escalationsOf(team));
});

it("leaves work with a person, though the coordinator's id is `manager` too", () => {
  expect(runInWords(team, "It stops at `manager` and is left with `manager`.")).toBe(
    "It stops at Return Coordinator and is left with a manager.",
  );
  expect(runsOf(team).map(({ ending }) => runInWords(team, ending))).toContain(
    "The work stops at Return Coordinator and is left with the team lead.",
  );
});

it("shows a member that waits for an approval as waiting, and not as handing work to itself", () => {
  const desk = designTeam(SUPPORT_EMAILS).team;
  const routes = runsOf(desk).map((run) => routeInWords(run, (id) => titleOf(desk, id)));
  expect(routes.join("\n")).not.toMatch(/Front Desk Agent → Front Desk Agent/);
  expect(routes.join("\n")).toMatch(
    /Front Desk Agent \(“Read.*, then “Wait for the approval of the process owner.*\) → Billing/,
  );
});

it("gives a system to those whose work is about what it holds, and names the rest", () => {
  const access = team.resources.dataStores.map(({ name, access }) => [name, access]);
  expect(Object.fromEntries(access)).toEqual({
    freshdesk: ["support-rep", "returns-clerk"],
    shopify: ["returns-clerk"],
    shipstation: ["returns-clerk"],
  });
  for (const name of ["QuickBooks", "Workday", "Google Calendar"])
    expect(advice.join()).toContain(`No member's work calls for ${name}`);
});

it("gives the payment system to the payer who names it, and not to one who sorts refunds", () => {
  const { team: shop } = designTeam({
    ...SUPPORT_EMAILS,
    steps: steps(
      ["Front desk", "sorts each email into delivery, refund or product question", "Clerk"],
      ["Clerk", "checks the order and works out the refund amount", "Payments"],
      ["Payments", "pays the refund in Stripe and emails the customer"],
    ),
    systems: "Zendesk, Stripe",
  });
  const stripe = shop.resources.dataStores.find(({ name }) => name === "stripe");
  expect(stripe?.access).toEqual([expect.stringMatching(/^payments/)]);
});
