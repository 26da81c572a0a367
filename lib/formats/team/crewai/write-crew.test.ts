import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { type MemberInput, makeMember } from "@/lib/team/member";
import { makeTeam, type Team, type TeamInput } from "@/lib/team/team";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { arbitraryTeam } from "@/test/arbitrary-team";
import { sampleCrew, textIn } from "@/test/sample-crew";
import { isGenerated } from "./crew-module";
import { placeholdersOf } from "./placeholders";
import { readCrew } from "./read-crew";
import { writeCrew } from "./write-crew";

function harbour(pilot: MemberInput = {}, rest: TeamInput = {}): Team {
  const handoffs = [
    { condition: "ship.tons > 500", target: "tug-master" },
    { condition: "otherwise", target: "pilot" },
  ];
  return makeTeam({
    name: "Harbour Office",
    pattern: "pipeline",
    coordinator: "desk",
    members: [
      { id: "desk", role: "Desk", tools: { allow: [] }, handoffs },
      { id: "pilot", role: "Pilot", tools: { allow: [] }, ...pilot },
      {
        id: "tug-master",
        role: "Tug master",
        tools: { allow: [] },
        handoffs: [{ target: "pilot" }],
      },
    ],
    ...rest,
  });
}

function written(team: Team) {
  const { files, losses } = writeCrew(team);
  const yaml = (name: string) => parse(textIn(files, name), { version: "1.1" });
  const lossOf = (field: string) =>
    losses
      .filter((loss) => loss.field === field)
      .map((loss) => loss.message)
      .join("\n");
  return {
    files,
    losses,
    lossOf,
    agents: yaml("agents.yaml"),
    tasks: yaml("tasks.yaml"),
    module: textIn(files, "crew.py"),
  };
}

describe("writing a crew", () => {
  it("gives all that is needed to run it, in a folder named after the team", () => {
    const { files } = written(harbour({ model: "sonnet", tools: { allow: ["Read"] } }));
    expect(files.map(({ path }) => path.replace("harbour-office/", "./"))).toEqual([
      "./config/agents.yaml",
      "./config/tasks.yaml",
      "./crew.py",
      "./main.py",
      "./requirements.txt",
      "./README.md",
    ]);
    expect(textIn(files, "requirements.txt")).toBe("crewai[anthropic,tools]==1.15.17\n");
  });

  it("runs a pipeline in the order of its handoffs, and asks for a choice where it branches", () => {
    const { tasks, agents, module } = written(harbour());
    expect(Object.keys(tasks)).toEqual(["desk_task", "tug_master_task", "pilot_task"]);
    expect(tasks.pilot_task.context).toEqual(["desk_task", "tug_master_task"]);
    expect(tasks.desk_task.expected_output).toContain("out of `tug_master`, `pilot`");
    expect(agents.desk.backstory).toMatch(/ship\.tons > 500.*tug_master/);
    expect(module).toContain('routed_task(self.tasks_config["pilot_task"], "pilot")');
  });

  it.each([
    ["a hub", harbour({}, { pattern: "hub-and-spoke" })],
    ["a mesh", harbour({}, { pattern: "mesh" })],
    ["a pipeline that goes round", harbour({ handoffs: [{ condition: "late", target: "desk" }] })],
  ])("makes the coordinator of %s a manager, who knows the others by role", (_, team) => {
    const { tasks, agents, module } = written(team);
    expect(module).toContain("manager_agent=self.desk()");
    expect(Object.keys(tasks.team_task)).toEqual(["description", "expected_output"]);
    expect(agents.desk.backstory).toMatch(/ship\.tons > 500.*Tug master/);
  });

  it("follows the workflow of a pipeline that has no handoffs", () => {
    const steps = ["pilot", "desk", "pilot"].map((member) => ({
      member,
      action: `Ask {${member}}`,
    }));
    const members = [{ id: "desk" }, { id: "pilot" }];
    const { tasks } = written(harbour({}, { members, workflows: [{ steps }] }));
    expect(Object.keys(tasks)).toEqual(["pilot_task", "desk_task", "pilot_task_2"]);
    expect(tasks.desk_task.description).toMatch(/^Ask \{desk \}.*\{team_input\}$/s);
  });

  it("keeps braces from becoming placeholders, says so, and reads them back", () => {
    const prompt = 'Use {id}, {team_input } and {{x}}, not { y } or {"a": 1}.';
    const { files, agents, lossOf } = written(harbour({ prompt }));
    expect(agents.pilot.backstory).toContain(
      'Use {id }, {team_input } and {{x }}, not { y } or {"a": 1}.',
    );
    expect(lossOf("prompt")).toContain("placeholder");
    expect(readCrew(files).team.members[1]?.prompt).toBe(prompt);
  });

  it("finds keys for ids that are no Python names, and reads the ids back", () => {
    const ids = ["class", "no", "2nd", "研究员", "a-b", "a_b"];
    const { files, agents } = written(makeTeam({ members: ids.map((id) => ({ id })) }));
    expect(Object.keys(agents)).toEqual([
      "agent_class",
      "agent_no",
      "agent_2nd",
      "agent_4",
      "a_b",
      "a_b_2",
    ]);
    expect(readCrew(files).team.members.map(({ id }) => id)).toEqual(ids);
  });

  it("tells apart roles that CrewAI would take for one", () => {
    const { agents, lossOf } = written(harbour({ role: '"desk"' }));
    expect(agents.pilot.role).toBe('"desk" (pilot)');
    expect(lossOf("role")).toContain("(`pilot`)");
  });

  it.each([
    [{ allow: ["Read", "Bash"] }, ["read_file"], "without Bash"],
    [{ allow: ["Write(./logs/**)"] }, undefined, "without Write(./logs/**)"],
    [
      { deny: ["Write", "WebFetch(domain:x.test)"] },
      ["read_file", "list_files", "search_web"],
      "no denials",
    ],
  ])("grants no more than %j", (tools, methods, said) => {
    const { agents, losses, lossOf } = written(harbour({ tools }));
    expect(agents.pilot.tools).toEqual(methods);
    expect(lossOf("tools")).toContain(said);
    expect(losses.filter(({ widens }) => widens)).toEqual([]);
  });

  it("reports what a crew cannot hold", () => {
    const pilot = { model: "fast", color: "red", rateLimits: { tokensPerMinute: 9 } };
    const { losses } = written(harbour(pilot, { owner: "Port", pattern: "mesh" }));
    const fields = losses.map(({ field }) => field);
    expect(fields).toEqual(["handoffs", "pattern", "model", "rateLimits", "owner", "color"]);
  });

  it("brings back an imported crew's placeholders and keys, but for those that name its Python", () => {
    const { agents, tasks, lossOf, files } = written(readCrew(sampleCrew()).team);
    expect(agents.tide_reader).toMatchObject({
      role: "Tide reader for {port}",
      max_iter: 5,
      backstory: "You have read tide tables for years.",
    });
    expect(tasks.read_tides).toMatchObject({ output_file: "out/{port}.md" });
    expect(tasks.plan_entry).toMatchObject({ agent: "pilot", context: ["read_tides"] });
    expect(agents.pilot).not.toHaveProperty("step_callback");
    expect(lossOf("step_callback")).toContain("names Python");
    expect(textIn(files, "README.md")).toContain(`main.py '{"port":"..."}'`);
  });

  it("keeps the briefs of an export that is imported and written again", () => {
    const first = written(harbour());
    const second = written(readCrew(first.files).team);
    expect([second.agents, second.tasks, second.module]).toEqual([
      first.agents,
      first.tasks,
      first.module,
    ]);
  });

  it.each(TEMPLATE_IDS)("widens nothing in the %s template", (id) => {
    expect(writeCrew(templateTeam(id, "en")).losses.filter(({ widens }) => widens)).toEqual([]);
  });

  it("writes any team as a sound crew, whose only placeholder is its input", () => {
    const property = fc.property(arbitraryTeam, (team) => {
      const { files, module, losses } = written({
        ...team,
        members: [...team.members, makeMember()],
      });
      const { crew, problems, failure } = readCrew(files);
      expect([problems, failure]).toEqual([[], null]);
      expect(placeholdersOf(crew)).toEqual(["team_input"]);
      expect(isGenerated(module)).toBe(true);
      expect(losses.filter(({ widens }) => widens)).toEqual([]);
    });
    fc.assert(property, { seed: 1, numRuns: 100 });
  });
});
