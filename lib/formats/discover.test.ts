import { describe, expect, it } from "vitest";
import { rawFile, withFrontmatter } from "@/test/definition";
import { discover } from "./discover";

const agent = (...lines: string[]) =>
  withFrontmatter("name: tides", "description: Plans.", ...lines);
const TOML = 'name = "tides"\ndeveloper_instructions = "Read."\n';

describe("discovery", () => {
  it.each([
    ["a.md", agent(), "claude"],
    ["security.md", withFrontmatter("description: No name."), "claude"],
    ["opencode/a.md", agent("tools: Read"), "claude"],
    ["a.md", agent("tools: read, grep"), "claude"],
    ["C:\\p\\.cursor\\agents\\a.md", agent("tools: Read"), "cursor"],
    ["gemini/a.md", agent(), "gemini"],
    ["a.md", agent("mode: subagent", "color: accent"), "opencode"],
    [".opencode/agent/a.md", "Only a prompt.\n", "opencode"],
    ["a.md", agent("tools: [read_file]"), "gemini"],
    ["a.md", agent("tools: [read, search]"), "copilot"],
    ["a.agent.md", agent("mode: subagent"), "copilot"],
    ["a.md", agent("readonly: true"), "cursor"],
    [".claude/skills/a/SKILL.md", agent(), "skill"],
    ["agents/a.md", agent("color: red", "division: Design"), "legion"],
    ["a.md", agent("tools: Read", "default_tier: mid"), "guild"],
    ["commands/a.md", agent("tools: Read"), "claude"],
    ["rules/a.md", agent(), "claude"],
    ["commands/agents/a.md", agent(), "claude"],
    [".claude/agents/rules/a.md", agent(), "claude"],
    ["a.toml", TOML, "codex"],
    ["a.yaml", "muster: 1\nname: tides\n", "muster"],
  ])("takes %s with %j for %s", (path, text, format) => {
    expect(discover([rawFile(path, text)]).found).toMatchObject([{ path, content: { format } }]);
  });

  it.each([
    ["agents/README.md", agent()],
    ["a/README.zh-CN.md", agent()],
    [".claude/agents/CLAUDE.md", "# Notes\n"],
    [".claude/commands/ship.md", agent()],
    ["plugins/port/commands/ship.md", withFrontmatter("description: Ships.", "model: haiku")],
    ["commands/git/ship.md", agent("allowed-tools: Bash")],
    [".github/workflows/triage.md", agent("on: push", "tools:", "  github: true")],
    ["rules/web/style.md", withFrontmatter("description: House style.")],
    ["notes/style.md", agent("inclusion: always")],
    [".kiro/agents/a.md", agent("allowedTools: [read]")],
    ["plans/one.md", withFrontmatter("name: One", "phase: 1", "plan: 2", "wave: 3", "done: no")],
    ["skills/tides/agents/marker.md", "Only a prompt.\n"],
    ["docs/review/agents/tides.md", "# What we found\n"],
    ["docs/page.md", withFrontmatter("title: Tides", "description: A page.")],
    ["docs/howto.md", `# How to\n\n\`\`\`\n${agent()}\`\`\`\n`],
    ["bug.md", withFrontmatter("name: Bug", "about: Report one")],
    ["Cargo.toml", '[package]\nname = "tides"\ndescription = "A crate"\n'],
    ["ci.yaml", "name: ci\n"],
    ["logo.png", ""],
  ])("skips %s", (path, text) => {
    expect(discover([rawFile(path, text)])).toEqual({
      found: [],
      teams: [],
      skipped: [path],
      errors: [],
    });
  });

  it("names each broken file with its line, and finds the rest", () => {
    const { found, errors } = discover([
      rawFile("x/open.md", "---\nname: open\n"),
      rawFile("x/good.md", agent()),
      rawFile("x/y/list.md", agent("tools: [Read")),
      rawFile("x/bad.toml", `${TOML}model = gpt\n`),
      rawFile(".claude/agents/bare.md", "Only a prompt.\n"),
      rawFile("x/binary.md", "\0\0\0"),
    ]);
    expect(found.map(({ path }) => path)).toEqual(["x/good.md"]);
    expect(errors.map(({ path, line, content }) => [path, line, content?.format])).toEqual([
      ["x/open.md", 1, "claude"],
      ["x/y/list.md", 4, "claude"],
      ["x/bad.toml", 3, "codex"],
      [".claude/agents/bare.md", 1, "claude"],
      ["x/binary.md", 1, undefined],
    ]);
  });

  it("refuses a named file that it would have skipped, and reads one of any extension", () => {
    const files = [rawFile("README.md", "# Hello\n"), rawFile("pasted.txt", TOML)];
    expect(discover(files, { named: new Set(["README.md", "pasted.txt"]) })).toMatchObject({
      found: [{ content: { format: "codex" } }],
      errors: [{ path: "README.md", message: expect.stringContaining("not an agent definition") }],
    });
  });

  it("reads definitions as the format it is told, and still skips the others", () => {
    expect(
      discover([rawFile("a.md", agent()), rawFile("notes.md", "# Notes\n")], { from: "legion" }),
    ).toMatchObject({
      found: [{ content: { format: "legion" } }],
      skipped: ["notes.md"],
    });
  });
});
