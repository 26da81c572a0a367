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
