import { describe, expect, it } from "vitest";
import { blankAgent } from "@/lib/agent/agent";
import { createContent } from "@/lib/formats/agent-content";
import type { Content } from "@/lib/formats/content";
import { convertContent } from "@/lib/formats/convert";
import { FORMAT_IDS, TEAM_FORMAT_IDS } from "@/lib/formats/format-id";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { teamCompletionsAt } from "@/lib/formats/team/team-completions";
import { createTeamContent, readTeam, teamContentOf } from "@/lib/formats/team/team-content";
import { mergeContent } from "@/lib/release/merge-content";
import { needChanges } from "@/lib/review/consequences/need-changes";
import { makeTeam } from "@/lib/team/team";
import { makeAssertion } from "./describe-assertion";
import { needsOf } from "./needs";
import { withCases } from "./with-cases";

const DUES = "mcp__muster__dues";
const needs = {
  bindings: [{ id: DUES, required: true }],
  computedOutputs: [{ label: "dues", tool: null }],
};
const caseOf = (id: string) => ({
  id,
  input: `Price ${id}`,
  assertions: [makeAssertion("contains", id)],
});
const behaviourCases = [caseOf("berth")];
const agent = { ...blankAgent(), name: "purser", ...needs, behaviourCases };
const team = makeTeam({
  name: "Harbour",
  coordinator: "pilot",
  behaviourCases,
  members: [
    { id: "pilot", prompt: "Guide.", ...needs },
    { id: "purser", prompt: "Bill.", ...needs, bindings: [{ id: DUES, required: false }] },
  ],
});
const FIELDS = ["bindings", "computedOutputs", "behaviourCases"];

describe("what a design needs", () => {
  it.each(TEAM_FORMAT_IDS)("is its members' needs together, for a team in %s", (format) => {
    expect(needsOf(createTeamContent(team, format))).toEqual({ ...needs, cases: behaviourCases });
  });

  it.each([...new Set([...FORMAT_IDS, ...TEAM_FORMAT_IDS])])(
    "is kept or reported when a team goes to %s",
    (to) => {
      for (const from of ["muster", "openclaw"] as const) {
        const lost = convertTeam(createTeamContent(team, from), to).losses.map(
          ({ field }) => field,
        );
        expect(FIELDS.filter((field) => lost.includes(field))).toEqual(
          to === "muster" ? [] : FIELDS,
        );
      }
    },
  );

  it.each(FORMAT_IDS)("is kept or reported when an agent goes to %s, unlike its records", (to) => {
    const content = createContent(
      { ...agent, disputes: [{ id: "Dock", reason: "It is mine." }] },
      "claude",
    );
    const lost = convertContent(content, to).losses.map(({ field }) => field);
    expect([...FIELDS, "disputes"].filter((field) => lost.includes(field))).toEqual(
      to === "muster" ? [] : FIELDS,
    );
  });

  it("is not said to be missing on the host when it is a formula tool, which is served there", () => {
    const bindings = [{ id: DUES, required: true }];
    const { losses } = convertContent(createContent({ ...agent, bindings }, "claude"), "claude");
    expect(losses.find(({ field }) => field === "bindings")?.message).toBe(
      "Claude Code has no place for what it needs from the catalog.",
    );
  });

  it("is told in a review, with a warning when a number is no longer traced", () => {
    expect(needChanges(needs, { ...needs, computedOutputs: [] })).toMatchObject([
      { tone: "warn", text: "Tests no longer trace `dues`" },
    ]);
  });
});

describe("behaviour cases", () => {
  it.each<[string, Content]>([
    ["an agent", createContent(agent, "claude")],
    ["a team", createTeamContent(team, "team-config")],
  ])("that two people add to %s at once are both kept", (_, base) => {
    const adding = (id: string) => withCases(base, [...behaviourCases, caseOf(id)]);
    const { ours, clean } = mergeContent(base, adding("tug"), adding("tide"));
    expect([
      clean,
      needsOf(ours)
        .cases.map(({ id }) => id)
        .sort(),
    ]).toEqual([true, ["berth", "tide", "tug"]]);
  });

  const head =
    "muster: 1\nkind: team\nbehaviourCases:\n  - id: a\n    input: Price it\n    assertions:\n";

  it("are read loosely from a team's file, which names an assertion that lacks its part", () => {
    const text = `${head}      - kind: contains\n        text: 1260\n      - kind: pattern\n`;
    const reading = readTeam(
      teamContentOf([{ path: "a.muster.yaml", text, encoding: "utf-8" }], "muster"),
    );
    expect(reading.team.behaviourCases[0]?.assertions).toEqual([
      { kind: "contains", text: "1260" },
    ]);
    expect(reading.problems).toMatchObject([{ message: "`pattern` is missing." }]);
  });

  it("have their kinds completed in a team's file", () => {
    const text = `${head}      - kind: `;
    expect(teamCompletionsAt("muster", text, text.length).map(({ label }) => label)).toContain(
      "numbers_traced",
    );
  });
});
