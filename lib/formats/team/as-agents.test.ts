import { describe, expect, it } from "vitest";
import { checkContent } from "@/lib/rules/check";
import { TEMPLATE_IDS, templateTeam } from "@/lib/team/templates/templates";
import { deskTeam, textAt } from "@/test/desk-team";
import { contentOf } from "../agent-content";
import { FORMAT_IDS } from "../format-id";
import { writeAsAgents } from "./as-agents";

const TEAMS = [
  ...TEMPLATE_IDS.map((id) => templateTeam(id, "en")),
  templateTeam("support", "zh"),
  deskTeam({ desk: { tools: { allow: null } }, payer: { tools: { allow: ["stripe_api"] } } }),
  deskTeam({ coordinator: null, desk: { roleType: "specialist" }, payer: { id: "付款 员" } }),
];

describe("writeAsAgents", () => {
  it.each(FORMAT_IDS)("writes %s files that have no errors", (to) => {
    const errors = TEAMS.flatMap((team) => {
      const { files, agents } = writeAsAgents(team, to);
      return files
        .filter((file) => agents.some(({ path }) => path === file.path))
        .flatMap((file) => checkContent(contentOf(file, to)))
        .filter(({ severity, rule }) => severity === "error" && rule !== "body-length");
    });
    expect(errors).toEqual([]);
  });

  it.each([
    ["claude", ".claude/agents/desk.md", "tools: Read, Agent(checker, payer)\n"],
    ["opencode", ".opencode/agents/desk.md", '"*": deny\n    checker: allow\n    payer: allow\n'],
    ["opencode", ".opencode/agents/desk.md", "mode: primary\n"],
    ["copilot", ".github/agents/desk.agent.md", "- agent\nagents:\n  - checker\n  - payer\n"],
  ] as const)("lets a %s coordinator call exactly its members", (to, path, lines) => {
    expect(textAt(writeAsAgents(deskTeam(), to).files, path)).toContain(lines);
  });

  it.each([
    ["gemini", "GEMINI.md"],
    ["codex", "AGENTS.md"],
    ["cursor", "AGENTS.md"],
  ] as const)("makes the coordinator %s's %s, and says that this widens its tools", (to, path) => {
    const { files, agents, losses } = writeAsAgents(deskTeam(), to);
    expect(textAt(files, path)).toMatch(/^# Front Desk[\s\S]*hand to `payer`/);
    expect(agents.map(({ agent }) => agent.name)).toEqual(["checker", "payer"]);
    expect(losses.find(({ widens }) => widens)?.message).toContain(`As \`${path}\``);
  });

  it("does not widen a coordinator that had every tool", () => {
    const { losses } = writeAsAgents(deskTeam({ desk: { tools: { allow: null } } }), "gemini");
    expect(losses.filter(({ widens }) => widens)).toEqual([]);
  });

  it("follows a member that the host renames", () => {
    const team = deskTeam({ desk: { handoffs: [{ target: "worker" }] }, payer: { id: "worker" } });
    const { files } = writeAsAgents(team, "codex");
    expect(textAt(files, "AGENTS.md")).toContain("Always: hand to `worker-agent`.");
    expect(textAt(files, ".codex/agents/worker-agent.toml")).toContain('name = "worker-agent"');
  });

  it.each(["claude", "opencode", "gemini"] as const)(
    "reports a tool that %s does not know",
    (to) => {
      const team = deskTeam({ payer: { tools: { allow: ["Read", "stripe"] } } });
      const messages = writeAsAgents(team, to).losses.map(({ message }) => message);
      expect(messages).toContainEqual(expect.stringMatching(/goes without stripe\. \(`payer`\)/));
    },
  );

  it("sets the temperature where the host has one, and reports it elsewhere", () => {
    const team = deskTeam({ payer: { temperature: 0.2 } });
    const { files } = writeAsAgents(team, "gemini");
    expect(textAt(files, ".gemini/agents/payer.md")).toContain("temperature: 0.2");
    expect(writeAsAgents(team, "claude").losses.map(({ field }) => field)).toContain("temperature");
  });
});
