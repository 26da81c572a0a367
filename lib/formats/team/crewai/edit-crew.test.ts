import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { makeMember } from "@/lib/team/member";
import { makeTeam } from "@/lib/team/team";
import { applyChanges, type TeamPath } from "@/lib/team/team-path";
import { arbitraryTeam, arbitraryTeamEdit } from "@/test/arbitrary-team";
import { AGENTS_YAML, sampleCrew, TASKS_YAML, textIn } from "@/test/sample-crew";
import type { SourceFiles } from "../../content";
import type { Json } from "../../json";
import { changeTeam, createTeamContent, readTeam, teamContentOf } from "../team-content";
import { editCrew } from "./edit-crew";
import { readCrew } from "./read-crew";
import { writeCrew } from "./write-crew";

const STEPS = ["workflows", 0, "steps"];

function edited(path: TeamPath, value: Json, files = sampleCrew()): SourceFiles {
  return editCrew(files, applyChanges(readCrew(files).team, [{ path, value }]));
}

describe("editing a person's own crew", () => {
  it.each<[TeamPath, Json, string, string]>([
    [["members", 1, "prompt"], "You know {port}.", "You know every sandbank.", "You know {port}."],
    [["members", 1, "description"], "Berth {ship}", "Bring the ship in", "Berth {ship }"],
    [["members", 0, "model"], null, "  llm: gpt-4o\n", ""],
    [["members", 1, "tools", "allow"], ["depth_sounder", "Write"], ", read_file]", "]"],
    [["members", 0, "color"], "red", "", ""],
  ])("changes only the lines of %j", (path, value, before, after) => {
    expect(edited(path, value)).toEqual(sampleCrew({ agents: AGENTS_YAML.replace(before, after) }));
  });

  it("keeps the rest of a task whose step is reworded", () => {
    const tasks = TASKS_YAML.replace("Check the", "Mend the");
    expect(edited([...STEPS, 1, "action"], "Mend the table.")).toEqual(sampleCrew({ tasks }));
  });

  it("keeps the key of a member that is renamed, since Python may know it by that", () => {
    const changes = [
      ["members", 1, "id"],
      ["members", 0, "handoffs", 0, "target"],
      [...STEPS, 2, "member"],
    ].map((path) => ({ path, value: "tug" }));
    const files = editCrew(sampleCrew(), applyChanges(readCrew(sampleCrew()).team, changes));
    expect(files).toEqual(sampleCrew({ agents: `${AGENTS_YAML}  muster_id: tug\n` }));
  });

  it("keeps a task while its step names no member", () => {
    expect(textIn(edited([...STEPS, 2, "member"], ""), "tasks.yaml")).toBe(TASKS_YAML);
  });

  it("removes the task of a removed step, and the context that named it", () => {
    const steps = readCrew(sampleCrew()).team.workflows[0]?.steps.slice(1) ?? [];
    const { tasks } = readCrew(edited(STEPS, steps)).crew;
    expect([...tasks.keys()]).toEqual(["check_tides", "plan_entry"]);
    expect(tasks.get("plan_entry")).not.toHaveProperty("context");
  });

  it("briefs a member once it has more to say than its tasks", () => {
    const files = edited(["members", 1, "doneWhen"], "ship.berthed == true");
    expect(textIn(files, "agents.yaml")).toContain("ship.berthed == true");
    expect(textIn(files, "agents.yaml").match(/<!-- muster:brief/g)).toHaveLength(1);
  });

  it("never touches its crew.py, and says that a new member has no method there", () => {
    const module =
      "class A:\n    @agent\n    def tide_reader(self): ...\n    @agent\n    def Pilot(self): ...\n";
    const files = edited(["members", 2], makeMember({ id: "cook" }), sampleCrew({ module }));
    expect(textIn(files, "crew.py")).toBe(module);
    expect(readCrew(files).problems.map(({ message }) => message)).toEqual([
      expect.stringContaining("no method for `cook`"),
    ]);
  });

  it("leaves files that cannot be read as they are", () => {
    const files = sampleCrew({ tasks: "a: [1\n" });
    expect(edited(["members", 0, "role"], "Cook", files)).toBe(files);
  });
});

describe("editing a generated crew", () => {
  const team = makeTeam({
    name: "Harbour",
    pattern: "pipeline",
    members: [
      { id: "desk", tools: { allow: [] }, handoffs: [{ condition: "tons > 500", target: "tug" }] },
      { id: "tug", tools: { allow: [] } },
    ],
  });

  it("keeps its module, requirements and briefs in step", () => {
    const next = applyChanges(team, [
      { path: ["members", 0, "handoffs", 0, "condition"], value: "tons > 900" },
      { path: ["members", 2], value: makeMember({ id: "cook" }) },
    ]);
    const [files, fresh] = [editCrew(writeCrew(team).files, next), writeCrew(next).files];
    for (const name of ["crew.py", "requirements.txt"])
      expect(textIn(files, name)).toBe(textIn(fresh, name));
    expect(readCrew(files).crew).toEqual(readCrew(fresh).crew);
  });

  it("keeps what a person has changed in a task", () => {
    const content = createTeamContent(team, "crewai");
    const [agents, ...rest] = content.files;
    const retyped = rest.map((file) => ({
      ...file,
      text: file.text.replace("Your result", "A verse"),
    }));
    const typed = { ...content, files: [agents, ...retyped] satisfies SourceFiles };
    const next = applyChanges(readTeam(typed).team, [
      { path: ["members", 1, "role"], value: "Tug" },
    ]);
    expect(textIn(changeTeam(typed, next).files, "tasks.yaml")).toBe(
      textIn(typed.files, "tasks.yaml"),
    );
  });
});

it("reads as the team that it was given after any edits, and stays a sound crew", () => {
  const start = fc.oneof(
    arbitraryTeam.map((team) => createTeamContent(team, "crewai")),
    fc.constant(teamContentOf(sampleCrew(), "crewai")),
  );
  const property = fc.property(
    start,
    fc.array(arbitraryTeamEdit, { maxLength: 4 }),
    (first, edits) => {
      let content = first;
      for (const edit of edits) {
        const next = edit(readTeam(content).team);
        content = changeTeam(content, next);
        const { team, problems, failure } = readTeam(content);
        expect(team).toEqual(next);
        expect([problems.filter(({ severity }) => severity === "error"), failure]).toEqual([
          [],
          null,
        ]);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});
