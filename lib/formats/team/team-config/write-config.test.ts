import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeMember } from "@/lib/team/member";
import { applyChanges, type TeamPath } from "@/lib/team/team-path";
import { arbitraryTeamEdit } from "@/test/arbitrary-team";
import type { SourceFiles } from "../../content";
import type { Json } from "../../json";
import { newFile } from "../bundle-files";
import { changeTeam, readTeam, teamContentOf } from "../team-content";
import { teamConfig } from "./team-config";

const LOOSE = `# The harbour's crew
team:
  name: harbour
  communication_pattern: hub_and_spoke
  coordinator: pilot # for now
  agents:
    pilot:
      tools: Read, Grep
      berth: 4
      triggers: [ship_sighted]
      input_schema:
        tons: integer
      handoffs:
        # Heavy ships
        - when: "tons > 500"
          to: tug
          priority: high
      escalation:
        condition: it sinks
    tug:
      system_prompt: Push.
`;

function edited(files: SourceFiles, path: TeamPath, value: Json): SourceFiles {
  return teamConfig.edit(files, applyChanges(teamConfig.read(files).team, [{ path, value }]));
}

const textOf = (files: SourceFiles, path: string) => files.find((file) => file.path === path)?.text;

describe("editing a loose team-config", () => {
  const files: SourceFiles = [newFile("harbour.yaml", LOOSE)];

  it.each<[TeamPath, Json, string, string]>([
    [["members", 0, "handoffs", 0, "condition"], "tons > 600", "500", "600"],
    [["members", 0, "triggers", 0, "value"], "ship_docked", "ship_sighted", "ship_docked"],
    [
      ["members", 0, "escalations", 0, "channel"],
      "slack",
      "sinks\n",
      "sinks\n        channel: slack\n",
    ],
    [["members", 0, "hosts", "team-config", "berth"], 5, "berth: 4", "berth: 5"],
    [["members", 1, "id"], "barge", "    tug:", "    barge:"],
    [["members", 1, "prompt"], "Pull.", "Push.", "Pull."],
    [
      ["members", 2],
      makeMember({ id: "cook" }),
      "Push.\n",
      "Push.\n    cook:\n      model: inherit\n",
    ],
    [["description"], "Berths ships", "harbour\n", "harbour\n  description: Berths ships\n"],
    [["scaling", "maxInstances"], 9, "Push.\n", "Push.\nscaling:\n  max_instances: 9\n"],
  ])("changes only %j", (path, value, from, to) => {
    expect(edited(files, path, value)).toEqual([newFile("harbour.yaml", LOOSE.replace(from, to))]);
  });

  it("says every step of the form itself, and keeps its heading", () => {
    const property = fc.property(fc.array(arbitraryTeamEdit, { maxLength: 6 }), (steps) => {
      let content = teamContentOf(files, "team-config");
      for (const step of steps) {
        const next = step(readTeam(content).team);
        content = changeTeam(content, next);
        const { team, failure } = teamConfig.read(content.files);
        expect(failure).toBeNull();
        expect(team.members.map(({ id }) => id.trim())).toEqual(
          next.members.map(({ id }) => id.trim()),
        );
        expect(content.files[0].text).toMatch(/^# The harbour's crew\n/);
      }
    });
    fc.assert(property, { seed: 9, numRuns: 60 });
  }, 60_000);
});

describe("editing a whole bundle", () => {
  const { files } = teamConfig.write(teamConfig.read([newFile("harbour.yaml", LOOSE)]).team);
  const threshold = ["members", 0, "handoffs", 0, "condition"];
  const replacing = (path: string, change: (text: string) => string): SourceFiles => {
    const [definition, ...rest] = files;
    return [
      definition,
      ...rest.map((file) => (file.path === path ? newFile(path, change(file.text)) : file)),
    ];
  };

  it("refreshes the briefs and the diagrams", () => {
    const next = edited(
      replacing("workflow.md", (text) => text.replaceAll("\n", "\r\n")),
      threshold,
      "tons > 777",
    );
    expect(textOf(next, "agents/pilot/prompt.md")).toContain("777");
    expect(textOf(next, "workflow.md")).toMatch(/777.*\r\n/);
    expect(textOf(next, "test-scenarios.yaml")).toBe(textOf(files, "test-scenarios.yaml"));
  });

  it.each([
    ["workflow.md", (text: string) => `Our own notes.\n${text}`],
    ["agents/pilot/prompt.md", () => "Steer.  \r\n\r\n"],
  ])("leaves a person's own %s alone", (path, change) => {
    const own = replacing(path, change);
    expect(textOf(edited(own, threshold, "tons > 777"), path)).toBe(textOf(own, path));
  });

  it("moves a prompt with its member's id, and removes it with the member", () => {
    const renamed = edited(files, ["members", 1, "id"], "barge");
    expect(textOf(renamed, "agents/barge/prompt.md")).toMatch(/^Push\./);
    expect(textOf(renamed, "agents/tug/prompt.md")).toBeUndefined();
    const removed = edited(files, ["members"], teamConfig.read(files).team.members.slice(0, 1));
    expect(textOf(removed, "agents/tug/prompt.md")).toBeUndefined();
  });

  it("keeps another program's scenarios as they are, and puts its own beside them", () => {
    const foreign = "scenarios:\n  - given: a ship\n";
    const next = edited(
      replacing("test-scenarios.yaml", () => foreign),
      ["scenarios", 0],
      { id: "heavy" },
    );
    expect(textOf(next, "test-scenarios.yaml")).toBe(foreign);
    const [found] = teamConfig.findBundles(next, false);
    expect(found && teamConfig.read(found.files).team.scenarios).toMatchObject([{ id: "heavy" }]);
  });

  it("confirms a generated scenario in its file", () => {
    const next = edited(files, ["scenarios", 0, "expected"], { route: ["pilot"] });
    expect(teamConfig.read(next).team.scenarios[0]?.expected?.route).toEqual(["pilot"]);
  });
});
