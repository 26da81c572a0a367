import { expect, it } from "vitest";
import { changeContent, contentOf } from "@/lib/formats/agent-content";
import { TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { changeTeam, createTeamContent } from "@/lib/formats/team/team-content";
import { titleOf } from "@/lib/team/titles";
import { deskTeam } from "@/test/desk-team";
import { type Anchor, anchorSchema } from "./anchor";
import { changedFields } from "./design-field";
import { withFields } from "./fields";
import { anchorToField, anchorToLines } from "./make-anchor";
import { placeOf } from "./place";

const placeIn = (anchor: Anchor, content: Content) => placeOf(anchor, withFields(content));
const text = "---\nname: pilot\ndescription: Plans sailings.\n---\n\nYou read tide tables.\n";
const agent = contentOf({ path: "pilot.md", text, encoding: "utf-8" }, "claude");

function onField(content, label: string) {
  const field = withFields(content).fields.find((each) => each.label === label);
  return anchorSchema.parse(anchorToField(withFields(content), field));
}

it("finds the definition under a new name", () => {
  const anchor = anchorToLines(agent, agent.files[0], { from: 6, to: 6 });
  const renamed = { ...agent, files: [{ ...agent.files[0], path: "navigator.md" }] };
  expect(placeIn(anchor, renamed)).toMatchObject({ range: { from: 6, to: 6 }, isEdited: false });
});

const handoffLabel = (team, from: string, to: string) =>
  `${titleOf(team, from)} › Handoff to ${titleOf(team, to)}`;

it("stays on a field whose value changes, and keeps what it said", () => {
  const anchor = onField(agent, "Description");
  const place = placeIn(anchor, changeContent(agent, { description: "Books berths." }));
  expect(place).toMatchObject({ field: { value: "Books berths." }, isEdited: true });
  expect(anchor).toMatchObject({ quote: "Plans sailings." });
});

it("follows a case in the sidecar by its id, until it is deleted", () => {
  const [first, second] = ["a", "b"].map((id) => ({
    id,
    prompt: `When does ${id} sail?`,
    shouldTrigger: true,
    confirmed: true,
  }));
  const withCases = (...triggerCases) => changeContent(agent, { triggerCases });
  const anchor = onField(withCases(first), "Trigger case");
  expect(placeIn(anchor, withCases(second, first))).toMatchObject({
    field: { key: "triggerCases/a" },
    isEdited: false,
  });
  expect(placeIn(anchor, withCases(second))).toEqual({ kind: "outdated" });
});

it.each(TEAM_FORMAT_IDS)("follows a handoff and a line when a %s team is reordered", (format) => {
  const team = deskTeam();
  const before = createTeamContent(team, format);
  const after = changeTeam(before, { ...team, members: team.members.toReversed() });
  expect(placeIn(onField(before, handoffLabel(team, "checker", "desk")), after)).toMatchObject({
    field: { value: "“refund due” applies, with refund.amount" },
    isEdited: false,
  });
  for (const file of before.files) {
    const from = file.text.split("\n").findIndex((line) => line.includes("Compare the req")) + 1;
    if (from === 0) continue;
    const anchor = anchorToLines(before, file, { from, to: from });
    expect(placeIn(anchor, after)).toMatchObject({ kind: "lines", isEdited: false });
  }
});

it("does not pass a thread from one handoff to another with the same target", () => {
  const withHandoffs = (...conditions: string[]) => {
    const handoffs = conditions.map((condition) => ({ condition, target: "payer" }));
    return createTeamContent(deskTeam({ desk: { handoffs } }), "muster");
  };
  const anchor = onField(withHandoffs("a > 1", "b > 1"), handoffLabel(deskTeam(), "desk", "payer"));
  expect(placeIn(anchor, withHandoffs("b > 1", "a > 1"))).toMatchObject({
    field: { value: "a is over 1" },
  });
  expect(placeIn(anchor, withHandoffs("b > 1"))).toEqual({ kind: "outdated" });
});

it("names the fields that a change touches", () => {
  const after = changeContent(agent, { model: "opus", soul: "Calm." });
  expect(
    [...changedFields(withFields(agent), withFields(after))].map(({ label }) => label),
  ).toEqual(["Model", "Soul"]);
});
