import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeTeam, type Team } from "@/lib/team/team";
import { applyChanges } from "@/lib/team/team-path";
import { arbitraryTeam, arbitraryTeamEdit } from "@/test/arbitrary-team";
import { type TeamContent, teamContentSchema } from "../content";
import { TEAM_FORMAT_IDS } from "../format-id";
import { changeTeam, createTeamContent, readTeam, refreshTeam } from "./team-content";

const harbour = makeTeam({
  name: "Harbour",
  coordinator: "pilot",
  members: [
    { id: "pilot", roleType: "coordinator", prompt: "Guide ships in.", tools: { allow: ["Read"] } },
    { id: "purser", soul: "Counts twice.", tools: { allow: ["Read", "Bash"], deny: ["Bash"] } },
  ],
});

function retyped(content: TeamContent, from: string | RegExp, to: string): TeamContent {
  const [definition, ...rest] = content.files;
  return {
    ...content,
    files: [{ ...definition, text: definition.text.replace(from, to) }, ...rest],
  };
}

describe.each(TEAM_FORMAT_IDS)("a team kept as %s", (format) => {
  it("reads as the form has it after every step, half typed or not, and once it is stored", () => {
    const edits = fc.array(arbitraryTeamEdit, { maxLength: 6 });
    const property = fc.property(arbitraryTeam, edits, (first, steps) => {
      let team: Team = first;
      let content = createTeamContent(team, format);
      expect(readTeam(content).team).toEqual(team);
      for (const step of steps) {
        team = step(team);
        content = changeTeam(content, team);
        expect(readTeam(content).team).toEqual(team);
        const paths = content.files.map(({ path }) => path);
        expect(paths).toEqual([...new Set(paths)]);
      }
      const stored = teamContentSchema.parse(JSON.parse(JSON.stringify(content)));
      expect(readTeam(stored).team).toEqual(team);
    });
    fc.assert(property, { seed: 11, numRuns: 25 });
  }, 60_000);

  it("is the same content when nothing changed", () => {
    const content = createTeamContent(harbour, format);
    expect(changeTeam(content, structuredClone(harbour))).toBe(content);
  });
});

describe("the sidecar", () => {
  const content = createTeamContent(harbour, "team-config");

  it("holds only what the files cannot say", () => {
    const ids = content.sidecar.overrides?.map(({ id }) => id);
    expect(ids).toEqual([
      "members/purser/tools",
      "members/purser/soul",
      "seats/pilot",
      "seats/purser",
    ]);
    expect(createTeamContent(harbour, "muster").sidecar).toEqual({});
  });

  it("gives way where the text was changed", () => {
    const edited = retyped(content, /(id: purser.*?tools: )\[Read\]/s, "$1[Grep]");
    expect(readTeam(edited).team.members[1]).toMatchObject({
      tools: { allow: ["Grep"], deny: [] },
      soul: "Counts twice.",
    });
  });

  it("follows a member that is renamed in the text", () => {
    const { members } = readTeam(retyped(content, "id: purser", "id: bursar")).team;
    expect(members[1]).toMatchObject({ id: "bursar", soul: "Counts twice." });
  });

  it("does not hand a removed member's parts to its neighbour", () => {
    const swapped = changeTeam(content, { ...harbour, members: harbour.members.toReversed() });
    const { members } = readTeam(retyped(swapped, /- id: purser.*?(?=- id: pilot)/s, "")).team;
    expect(members).toMatchObject([{ id: "pilot", soul: "" }]);
  });

  it("passes over a stored value of the wrong kind", () => {
    const overrides = [{ id: "members/pilot/skills", value: 7, over: [] }];
    expect(readTeam({ ...content, sidecar: { overrides } }).team.members[0]?.skills).toEqual([]);
  });
});

it.each(["muster", "team-config"] as const)(
  "in %s, an untouched member stays the same object",
  (format) => {
    const content = createTeamContent(harbour, format);
    const before = readTeam(content).team;
    const next = applyChanges(before, [{ path: ["members", 0, "description"], value: "Steers" }]);
    expect(readTeam(changeTeam(content, next)).team.members[1]).toBe(before.members[1]);
  },
);

it("refreshes the generated files after the definition was changed as text", () => {
  const content = createTeamContent(harbour, "team-config");
  expect(refreshTeam(content)).toBe(content);
  const typed = retyped(content, "name: Harbour", "name: Marina # renamed");
  const [definition, prompt] = refreshTeam(typed).files;
  expect(definition).toBe(typed.files[0]);
  expect(prompt?.text).toContain("Marina");
});
