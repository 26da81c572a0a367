import { expect, it } from "vitest";
import { removeMember } from "./edit-members";
import { restoreMember } from "./restore-member";
import { applyChanges } from "./team-path";
import { templateTeam } from "./templates/templates";

const team = templateTeam("support", "en");

it.each([...team.members.keys()])("brings member %i back to where it was", (index) => {
  expect(restoreMember(removeMember(team, index), team, index)).toBe(team);
});

it("keeps what a colleague changed in between, even in a list that the member was in", () => {
  const index = team.members.findIndex(({ id }) => id === team.members[0].handoffs.at(-1).target);
  const edits = [
    { path: ["description"], value: "Reworded." },
    { path: ["members", 0, "handoffs", 0, "condition"], value: "it is urgent" },
  ];
  const now = applyChanges(removeMember(team, index), edits);
  expect(restoreMember(now, team, index)).toEqual(applyChanges(team, edits));
});

it("adds no second member when a colleague has brought it back", () => {
  const now = { ...team, name: "Renamed" };
  expect(restoreMember(now, team, 1)).toBe(now);
});
