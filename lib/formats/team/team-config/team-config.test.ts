import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { checkTeam } from "@/lib/rules/team/check-team";
import { runScenarios } from "@/lib/team/dry-run/run-scenarios";
import { makeTeam, type Team } from "@/lib/team/team";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { arbitraryTeam } from "@/test/arbitrary-team";
import type { TeamContent } from "../../content";
import type { Json } from "../../json";
import { createTeamContent, readTeam, teamContentOf } from "../team-content";
import { teamConfig } from "./team-config";

const harbour = makeTeam({
  name: "Harbour",
  coordinator: "pilot",
  members: [
    {
      id: "pilot",
      roleType: "coordinator",
      prompt: "Guide ships in.",
      handoffs: [{ condition: "ship.tons > 500", target: "tug" }],
      doneWhen: "ship.tons <= 500",
    },
    { id: "tug", roleType: "interface", tools: { allow: [] } },
  ],
});

/** What team-config has a place for. */
function held(team: Team): Team {
  const own = ({ hosts }: Pick<Team, "hosts">) =>
    hosts["team-config"] ? { "team-config": hosts["team-config"] } : {};
  const members = team.members.map((member) => {
    const tools = { ...member.tools, deny: [] };
    return {
      ...member,
      tools,
      library: null,
      color: null,
      skills: [],
      bindings: [],
      computedOutputs: [],
      soul: "",
      hosts: own(member),
    };
  });
  return {
    ...team,
    version: null,
    mission: "",
    discovery: null,
    behaviourCases: [],
    templating: null,
    hosts: own(team),
    members,
  };
}

function findingsIn(content: TeamContent): string[] {
  return checkTeam(content).map(({ field, message }) => `${field}: ${message}`);
}

describe("writing team-config", () => {
  const { files } = teamConfig.write(harbour);

  it("gives the four kinds of file", () => {
    expect(files.map(({ path }) => path)).toEqual([
      "team-config.yaml",
      "agents/pilot/prompt.md",
      "agents/tug/prompt.md",
      "workflow.md",
      "test-scenarios.yaml",
    ]);
    expect(files[1]?.text).toMatch(/^Guide ships in\.\n\n<!-- muster:brief -->.*ship\.tons > 500/s);
  });

  it("uses the table's keys, and `role_type` only where it cannot be inferred", () => {
    expect(parse(files[0].text)).toEqual({
      version: "1.0",
      team: { name: "Harbour", communication_pattern: "hub-and-spoke" },
      coordinator: { agent_id: "pilot" },
      agents: [
        {
          id: "pilot",
          model: "inherit",
          system_prompt: "agents/pilot/prompt.md",
          handoff_rules: [{ condition: "ship.tons > 500", target: "tug" }],
          done_when: "ship.tons <= 500",
        },
        {
          id: "tug",
          role_type: "interface",
          tools: [],
          model: "inherit",
          system_prompt: "agents/tug/prompt.md",
        },
      ],
      scaling: {
        min_instances: 1,
        max_instances: 5,
        scale_up_threshold: 0.8,
        scale_down_threshold: 0.2,
        cooldown_seconds: 300,
      },
    });
  });

  it("generates scenarios for a team with none, which stay unconfirmed", () => {
    const { scenarios, load_test } = parse(files[4]?.text ?? "");
    expect(scenarios).toContainEqual(
      expect.objectContaining({
        expected: expect.objectContaining({ route: ["pilot", "tug"], confirmed: false }),
      }),
    );
    expect(load_test).toEqual({ concurrent_runs: 5 });
    expect(teamConfig.read(files).team.scenarios.map(({ expected }) => expected)).toEqual(
      scenarios.map(() => null),
    );
  });

  it("reports what it cannot hold, and a denial that it cannot keep as widening", () => {
    const team = makeTeam({
      members: [
        { id: "pilot", soul: "Calm.", tools: { allow: ["Read", "Bash(ls:*)"], deny: ["Bash"] } },
        { id: "tug", tools: { deny: ["Write"] } },
      ],
    });
    const written = teamConfig.write(team);
    expect(teamConfig.read(written.files).team.members[0]?.tools.allow).toEqual(["Read"]);
    expect(written.losses).toMatchObject([
      { field: "soul", widens: false },
      { field: "tools", widens: true, message: expect.stringContaining("`tug`") },
    ]);
  });

  it("reads back all that it holds, whether it is written or edited", () => {
    // Reading drops the line break that ends a block.
    const closed = (_: string, value: Json) =>
      typeof value === "string" ? value.replace(/\n$/, ".") : value;
    const team = arbitraryTeam.map((any) => held(JSON.parse(JSON.stringify(any), closed)));
    const property = fc.property(team, team, (first, second) => {
      const { files } = createTeamContent(first, "team-config");
      expect(teamConfig.read(files).team).toEqual(first);
      expect(teamConfig.read(teamConfig.edit(files, second)).team).toEqual(second);
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  }, 60_000);

  it.each(TEMPLATE_IDS)("gives the %s template the same findings and dry runs back", (id) => {
    const team = templateTeam(id, "en");
    const imported = teamContentOf(teamConfig.write(team).files, "team-config");
    const back = readTeam(imported).team;
    expect(findingsIn(imported)).toEqual(findingsIn(createTeamContent(team, "muster")));
    expect(runScenarios(back, back.scenarios)).toEqual(runScenarios(team, team.scenarios));
  });
});
