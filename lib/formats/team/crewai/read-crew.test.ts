import { describe, expect, it } from "vitest";
import { checkTeam } from "@/lib/rules/team/check-team";
import { corpus, corpusFiles } from "@/test/corpus";
import { AGENTS_YAML, sampleCrew, TASKS_YAML } from "@/test/sample-crew";
import type { SourceFiles } from "../../content";
import { newFile } from "../bundle-files";
import { readTeam, teamContentOf } from "../team-content";
import type { Place } from "../team-format";
import { findCrews } from "./crew-files";
import { readCrew } from "./read-crew";
import { writeCrew } from "./write-crew";

function routesOf(files: SourceFiles): string[] {
  return readCrew(files).team.members.flatMap(({ id, handoffs }) =>
    handoffs.map(({ condition, target }) => `${id} > ${target} ${condition}`.trim()),
  );
}

function textAt(files: SourceFiles, { file, span }: Place): string | undefined {
  return files.find(({ path }) => path === file)?.text.slice(span.start, span.end);
}

const MODULE = `@CrewBase
class Harbour:
    @agent
    def reader(self) -> Agent:
        return Agent(config=self.agents_config['tide_reader'], tools=[SerperDevTool(n=3, x=1), tools.Buoy()])

    @agent
    def Pilot(self) -> Agent:
        return Agent(config=self.agents_config["Pilot"])

    @crew
    def crew(self) -> Crew:
        boss = Agent(config=self.agents_config['master'])
        return Crew(agents=self.agents, tasks=self.tasks, process=Process.hierarchical, manager_agent=boss)
`;
const WITH_MASTER = `${AGENTS_YAML}\nmaster:\n  role: Master\n  goal: Runs it\n  backstory: Old.\n`;

describe("reading a crew", () => {
  it("makes members of its agents, and names the team after its folder", () => {
    const { team, problems, failure } = readCrew(sampleCrew());
    expect([team.name, team.pattern, team.coordinator]).toEqual(["harbour", "pipeline", null]);
    expect(team.members[0]).toMatchObject({
      id: "tide-reader",
      role: "Tide reader for {port}",
      description: "Find the hours when a ship can enter {port}.",
      prompt: "You have read tide tables for years.",
      model: "gpt-4o",
      hosts: { crewai: { max_iter: 5 } },
    });
    expect([problems, failure]).toEqual([[], null]);
  });

  it("gives keys that would share a slug ids of their own", () => {
    const keys = ["Writer", "writer", "研究_agent", "分析_agent"];
    const agents = keys.map((key) => `${key}: {role: x}\n`).join("");
    expect(readCrew(sampleCrew({ agents })).team.members.map(({ id }) => id)).toEqual(keys);
  });

  it("sends the work to the agent of the first task", () => {
    const tasks = TASKS_YAML.replace("agent: tide_reader", "agent: Pilot");
    expect(readCrew(sampleCrew({ tasks })).team.coordinator).toBe("pilot");
  });

  it("gives an agent only the tools that it names", () => {
    const { members } = readCrew(sampleCrew()).team;
    expect(members.map(({ tools }) => tools.allow)).toEqual([[], ["depth_sounder", "Read"]]);
  });

  it("makes a workflow of its tasks, and hands forward only", () => {
    const tasks = `${TASKS_YAML}\nlog:\n  description: Log it.\n  expected_output: A line.\n  agent: tide_reader\n`;
    const steps = readCrew(sampleCrew({ tasks })).team.workflows[0]?.steps ?? [];
    expect(steps.map(({ inputFrom, member, action }) => [inputFrom, member, action])).toEqual([
      ["trigger", "tide-reader", "List the tides at {port}."],
      ["tide-reader", "tide-reader", "Check the table."],
      ["tide-reader", "pilot", "Plan the entry."],
      ["pilot", "tide-reader", "Log it."],
    ]);
    expect(routesOf(sampleCrew({ tasks }))).toEqual(["tide-reader > pilot"]);
  });

  it("takes the manager, the tools and the methods' names from crew.py", () => {
    const tasks = TASKS_YAML.replaceAll("agent: tide_reader", "agent: reader");
    const files = sampleCrew({ agents: WITH_MASTER, tasks, module: MODULE });
    const { team, problems } = readCrew(files);
    expect([team.coordinator, problems]).toEqual(["master", []]);
    expect(team.members[0]?.tools.allow).toEqual(["WebSearch", "Buoy"]);
    expect(routesOf(files)).toEqual(["tide-reader > pilot", "master > tide-reader"]);
  });

  it("passes over a hierarchy that is only in a comment", () => {
    const module = MODULE.replace("process=", ") # process=");
    expect(readCrew(sampleCrew({ agents: WITH_MASTER, module })).team.coordinator).toBeNull();
  });

  it("is a hub where the manager chooses who works on a task", () => {
    const tasks = "berth:\n  description: Berth it.\n  expected_output: A berth.\n";
    const files = sampleCrew({ agents: WITH_MASTER, tasks, module: MODULE });
    expect(readCrew(files).team.pattern).toBe("hub-and-spoke");
    expect(routesOf(files)).toEqual([
      "master > tide-reader the work suits tide-reader",
      "master > pilot the work suits pilot",
    ]);
  });

  it.each([
    [
      { agents: AGENTS_YAML.replace("  goal: Bring the ship in\n", "") },
      "Pilot",
      /no text for `goal`/,
    ],
    [{ agents: `${AGENTS_YAML}cook: Stew\n` }, "Stew", /`cook` has no keys/],
    [{ tasks: TASKS_YAML.replace("[read_tides]", "[later]") }, "[later]", /not an earlier task/],
    [{ tasks: TASKS_YAML.replace("  agent: Pilot\n", "") }, "plan_entry", /names no agent/],
    [{ module: MODULE.replaceAll("Pilot", "tug") }, "Pilot", /no method for `Pilot`/],
  ])("reports what would stop CrewAI, where it is written (%#)", (texts, underlined, message) => {
    const files = sampleCrew(texts);
    const { problems } = readCrew(files);
    expect(problems.map((problem) => textAt(files, problem))).toEqual([underlined]);
    expect(problems[0]?.message).toMatch(message);
  });

  it.each([
    [{ agents: "" }, "harbour/config/agents.yaml"],
    [{ agents: "- pilot\n" }, "harbour/config/agents.yaml"],
    [{ tasks: "a: [1\n" }, "harbour/config/tasks.yaml"],
    [
      { agents: Array.from({ length: 201 }, (_, n) => `a${n}: {role: x}\n`).join("") },
      "harbour/config/agents.yaml",
    ],
  ])("fails on a file that holds no usable crew, and names it (%#)", (texts, file) => {
    expect(readCrew(sampleCrew(texts)).failure?.file).toBe(file);
  });

  it("locates a part in its own file", () => {
    const files = sampleCrew();
    const { locate } = readCrew(files);
    expect(textAt(files, locate(["members", 1, "prompt"], { start: 4, end: 8 }))).toBe("know");
    expect(textAt(files, locate(["members", 1, "failureModes"]))).toBe("Pilot");
    expect(textAt(files, locate(["workflows", 0, "steps", 2, "member"]))).toBe("Pilot");
  });
});

it.skipIf(!corpus)("reads the corpus's crews with no finding, and writes them with no loss", () => {
  const files = corpusFiles("crewai").map(({ path, bytes }) =>
    newFile(path, new TextDecoder().decode(bytes)),
  );
  const contents = findCrews(files, false).map((bundle) => teamContentOf(bundle.files, "crewai"));
  expect(contents.map((content) => readTeam(content).team.name)).toContain("stock-picker");
  for (const content of contents) {
    const { team } = readTeam(content);
    expect(checkTeam(content), team.name).toEqual([]);
    const { files: written, losses } = writeCrew(team);
    expect(losses, team.name).toEqual([]);
    const { members, workflows } = readCrew(written).team;
    expect([members, workflows]).toEqual([team.members, team.workflows]);
  }
});
