import { describe, expect, it } from "vitest";
import type { TeamPath } from "@/lib/team/team-path";
import type { SourceFile } from "../../source-file";
import { newFile } from "../bundle-files";
import type { TeamReading } from "../team-format";
import { teamConfig } from "./team-config";

function read(text: string, ...others: SourceFile[]): TeamReading {
  return teamConfig.read([newFile("team-config.yaml", text), ...others]);
}

const HEAD = "team: { name: Harbour, communication_pattern: mesh }\n";
const withPilot = (keys: string): string => `${HEAD}agents:\n  - id: pilot\n    ${keys}\n`;

describe("reading team-config", () => {
  it.each([
    "team: {name: H, communication_pattern: hub_and_spoke}\ncoordinator: pilot\nagents: [{id: pilot}]",
    "team:\n  name: H\n  pattern: Hub and Spoke\n  coordinator: {id: pilot}\n  agents: [pilot]",
    "name: H\ncommunicationPattern: hub-and-spoke\ncoordinator: pilot\nagents:\n  pilot:\n",
    "team: H\npattern: star\ncoordinator: pilot\nmembers:\n  - name: pilot",
    "version: 1.0\nteam: {name: H, pattern: hub}\ncoordinator: pilot\nagents:\n  - pilot: {role: ''}",
  ])("takes the layout %j", (text) => {
    expect(read(text)).toMatchObject({
      team: {
        name: "H",
        pattern: "hub-and-spoke",
        coordinator: "pilot",
        members: [{ id: "pilot", roleType: "coordinator" }],
      },
      problems: [],
      failure: null,
    });
  });

  it.each<[string, object]>([
    ["tools: Read, Agent(a, b)", { tools: { allow: ["Read", "Agent(a, b)"] } }],
    ["tools: [Read, Agent(a, b)]", { tools: { allow: ["Read", "Agent(a, b)"] } }],
    ["tools: none", { tools: { allow: [] } }],
    ["tools: inherit", { tools: { allow: null } }],
    ['max_tokens: "4,096"', { maxTokens: 4096 }],
    [
      "escalation: {target: On_Call, channel: Slack.}",
      { escalations: [{ target: "on-call", channel: "slack" }] },
    ],
    ["model: inherit", { model: null }],
    ["role: Compliance Officer", { roleType: "validator" }],
    ["description: >\n      Steers\n      ships.", { description: "Steers ships." }],
    ["system_prompt: |\n      Read notes.md\n      twice.", { prompt: "Read notes.md\ntwice." }],
    ["trigger: ship_sighted", { triggers: [{ kind: "event", value: "ship_sighted" }] }],
    [
      "triggers: [0 9 * * 1, tons > 5, {type: schedule, value: daily}]",
      {
        triggers: [
          { kind: "schedule" },
          { kind: "condition" },
          { kind: "schedule", value: "daily" },
        ],
      },
    ],
    [
      "escalation: {condition: it sinks, sla: 2 hours}",
      { escalations: [{ condition: "it sinks", target: "human", slaMinutes: 120 }] },
    ],
    [
      "handoffs: [{when: a > 1, to: tug, data: 'a, b'}]",
      { handoffs: [{ condition: "a > 1", target: "tug", data: ["a", "b"] }] },
    ],
    ["handoff_rules: [a > 1 -> tug]", { handoffs: [{ condition: "a > 1", target: "tug" }] }],
    ["handoff_to: tug, barge", { handoffs: [{ target: "tug" }, { target: "barge" }] }],
    [
      "success_criteria: {on_time: 0.90}",
      { successCriteria: [{ metric: "on_time", target: "0.90" }] },
    ],
    [
      "success_criteria: {metric: speed, target: 1.50}",
      { successCriteria: [{ metric: "speed", target: "1.50" }] },
    ],
    [
      "failure_modes: [{scenario: fog, alert: yes}]",
      { failureModes: [{ scenario: "fog", alert: true }] },
    ],
  ])("takes a member's %j", (keys, member) => {
    expect(read(withPilot(keys))).toMatchObject({ team: { members: [member] }, problems: [] });
  });

  it("keeps unknown keys, and writes them back where they were", () => {
    const text = `${withPilot("berth: 4\n    handoff_rules: [{target: tug, priority: high}]")}port: Hull\n`;
    const { team, problems } = read(text);
    expect(team.hosts).toEqual({ "team-config": { port: "Hull" } });
    expect(team.members[0]?.hosts).toEqual({
      "team-config": { berth: 4, "/handoff_rules/0/priority": "high" },
    });
    expect(problems.map(({ severity }) => severity)).toEqual(["info", "info", "info"]);
    expect(teamConfig.read(teamConfig.write(team).files).team.members).toEqual(team.members);
  });

  it.each([
    [withPilot("tool: [Read]"), "tool", "error", "Did you mean `tools`?"],
    [withPilot("temperature: warm"), "warm", "error", "takes a number"],
    [withPilot("system_prompt: prompts/pilot.md"), "prompts/pilot.md", "warning", "not among"],
    [withPilot("system_prompt: ../../notes.md"), "../../notes.md", "warning", "outside"],
    [withPilot("triggers: [{event: a, condition: b > 1}]"), "b > 1", "warning", "of one kind"],
    ["team:\n  name: H\nagents: [pilot]", "team", "warning", "read as `pipeline`"],
    [`version: 2.0\n${HEAD}`, "2.0", "info", "version 2.0"],
  ])("says what it could not read of %j", (text, underlined, severity, says) => {
    const { problems, failure } = read(text);
    expect(failure).toBeNull();
    expect(
      problems.map((one) => [
        text.slice(one.span.start, one.span.end),
        one.severity,
        one.message + one.remedy,
      ]),
    ).toEqual([[underlined, severity, expect.stringContaining(says)]]);
  });

  it("refuses a file that is mostly something else", () => {
    const keys = Array.from({ length: 501 }, (_, index) => `key${index}: 1\n`);
    expect(read(HEAD + keys.join("")).failure?.message).toContain("more than 500");
  });

  it.each(["", "- a\n- b\n", "colour: red\n", "team: [\n"])("refuses %j", (text) => {
    expect(read(text).failure?.severity).toBe("error");
  });

  it.each([
    "./agents/pilot/prompt.md",
    "agent-team/agents/pilot/prompt.md",
    "agents\\pilot\\prompt.md",
    "",
  ])("finds the prompt file from %j", (path) => {
    const prompt = newFile("agents/pilot/prompt.md", "\r\nSteer.\r\nSlowly.\r\n");
    const { team, locate } = read(withPilot(`system_prompt: ${path}`), prompt);
    expect(team.members[0]?.prompt).toBe("Steer.\nSlowly.");
    expect(locate(["members", 0, "prompt"], { start: 7, end: 13 })).toEqual({
      file: prompt.path,
      span: { start: 10, end: 16 },
    });
  });

  it.each<[TeamPath, string]>([
    [["coordinator"], "pilot"],
    [["policies", "maxRetries"], "3"],
    [["members", 0, "id"], "pilot"],
    [["members", 0, "tools", "allow", 1], "Grep"],
    [["members", 0, "triggers", 0, "value"], "daily"],
    [["members", 0, "escalations", 0, "condition"], "it sinks"],
    [["members", 0, "inputSchema", "properties", "tons"], "input_schema"],
  ])("locates %j in a loose file", (path, written) => {
    const text = `team:
  coordinator: pilot
  retry_policy: {maxRetries: 3}
  agents:
    pilot:
      tools: [Read, Grep]
      triggers: [{cron: daily}]
      input_schema:
        tons: integer
      escalations:
        when: it sinks
`;
    const { start, end } = read(text).locate(path).span;
    expect(text.slice(start, end)).toBe(written);
  });
});
