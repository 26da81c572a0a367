import { expect, it } from "vitest";
import { SUPPORT_EMAILS } from "@/test/support-emails";
import { addMember } from "../edit-members";
import { findMember } from "../team";
import { composeMember } from "./compose-member";
import { designTeam } from "./design-team";

const { team } = designTeam(SUPPORT_EMAILS);
const accessTo = ({ resources }: typeof team, store: string) =>
  resources.dataStores.find(({ name }) => name === store).access;

it("takes working out what an email is about for sorting, which needs no shell", () => {
  const desk = findMember(team, "front-desk-agent");
  expect(desk.handoffs[0].condition).toContain("triage.outcome");
  expect(desk.tools.allow).not.toContain("Bash");
});

it("gives the helpdesk to whoever closes the ticket", () => {
  expect(accessTo(team, "zendesk")).toContain("customer-care-agent");
});

it("lets a new member into the stores that it has the tools for, and no others", () => {
  const seed = { role: "Chaser", description: "Chases open cases in Zendesk" };
  const grown = addMember(team, composeMember(team, { ...seed, roleType: "specialist" }));
  expect(accessTo(grown, "zendesk")).toEqual([...accessTo(team, "zendesk"), "chaser"]);
  expect(accessTo(grown, "stripe")).toEqual(["billing-clerk"]);
});

const adviceOn = (answers: Partial<typeof SUPPORT_EMAILS>) =>
  designTeam({ ...SUPPORT_EMAILS, ...answers }).advice.join("\n");

it("has the first reader ask for a forgotten order number, but looks for forgotten work", () => {
  const recoveries = (pains: string, id: string) =>
    findMember(designTeam({ ...SUPPORT_EMAILS, pains }).team, id)
      .failureModes.map(({ recovery }) => recovery)
      .join();
  expect(recoveries("Customers forget their order number", "front-desk-agent")).toContain(
    "ask for it in one message",
  );
  expect(recoveries("Some get forgotten", "manager")).toContain("Each day, compare");
});

it.each([
  ["Around 300 emails a day, double that in December", true],
  ["300 a day, three times as many before Christmas", true],
  ["每天 300 单，年底翻倍", true],
  ["300 a day, double that in December, 150 an hour at peak", false],
  ["Twice a day", false],
])("says whether a busy time in “%s” went uncounted", (volume, isSaid) => {
  expect(adviceOn({ volume }).includes("Only the usual rate")).toBe(isSaid);
});

it("warns when the steps pay before they ask, and not once paying has a later row", () => {
  const rows = (...cells: string[][]) => ({
    steps: cells.map(([who, does, handsTo = "", when = ""]) => ({ who, does, handsTo, when })),
    constraints: "Refunds over $200 need the team lead to sign off",
  });
  const late = rows(
    ["Billing", "checks the order and issues the refund", "Team lead", "the refund is over $200"],
    ["Team lead", "approves or declines large refunds"],
  );
  const early = rows(
    ["Billing", "checks the order", "Team lead", "the refund is over $200"],
    ["Team lead", "approves or declines large refunds", "Billing"],
    ["Billing", "issues the refund"],
  );
  expect(adviceOn(late)).toContain("money may go out before the approval");
  expect(adviceOn(early)).not.toContain("money may go out");
  const [{ steps }] = designTeam({ ...SUPPORT_EMAILS, ...early }).team.workflows;
  expect(steps.map(({ action }) => action).join()).toMatch(
    /Wait for the approval.*Issue the refund/,
  );
});
