import { describe, expect, it } from "vitest";
import { changeContent } from "@/lib/formats/agent-content";
import { headlines, linesOf } from "@/test/consequences";
import { contentFrom, withFrontmatter } from "@/test/definition";

const DESCRIPTION = "description: Plans sailings. Use when a crew asks for a departure time.";
const agent = (...lines: string[]) =>
  contentFrom(withFrontmatter("name: tides", DESCRIPTION, ...lines));
const reader = agent("tools: Read, Grep");

it("says nothing when only wording changes", () => {
  const reworded = changeContent(agent("tools: Grep, Read", "model: inherit"), {
    prompt: "You study tide tables.",
  });
  expect(linesOf(reader, reworded)).toEqual([]);
});

it("describes a first version as a whole", () => {
  expect(headlines(null, agent("tools: Read, Bash", "model: haiku", "maxTurns: 4"))).toEqual([
    "warn: Gets `Bash` and `Read`",
    "neutral: Runs on `haiku`",
    "neutral: Would lose its tool limit on Codex",
    "neutral: Description of 15 tokens",
    "neutral: Prompt of 6 tokens",
  ]);
});

describe("tools are told as the host grants them", () => {
  it.each([
    ["tools: Read, Grep", "tools: Read, Grep, Bash", "warn: Gains `Bash`"],
    ["tools: Read, Grep", "tools: Read, Grep, Glob", "neutral: Gains `Glob`"],
    ["tools: Read, Grep", "tools: Read", "neutral: Loses `Grep`"],
    ["tools: Read", "tools: Read, mcp__mail__send", "warn: Gains `mcp__mail__send`"],
    ["tools: Read", "tools: Read\nmemory: user", "warn: Gains `Write` and `Edit`"],
    ["disallowedTools: Bash, Write", "disallowedTools: Write", "warn: Gains `Bash`"],
    ["tools: Bash", "tools: Bash(git:*)", "neutral: Loses `Bash`, but for `Bash(git:*)`"],
    ["tools: Read", "color: blue", "bad: Now inherits every tool"],
    ["tools: Read", "allowed-tools: Read", "bad: Now inherits every tool"],
    ["tools: Read", "disallowedTools: Bash", "bad: Now inherits every tool but `Bash`"],
    ["color: blue", "tools: Read", "good: Now limited to `Read`"],
    ["tools: Read", "tools: Raed", "bad: Fails when it is called"],
    ["tools: Raed", "tools: Read", "good: Now loads and runs"],
  ])("from %j to %j", (before, after, line) => {
    expect(headlines(agent(before), agent(after))).toContain(line);
  });

  it("does not count a tool that the host does not have", () => {
    expect(headlines(reader, agent("tools: Read, Grep, Bassh")).join()).not.toContain("Gains");
  });

  it("names the host where only one of its targets differs", () => {
    const [before, after] = [reader, agent("tools: Read, Grep, WebFetch")];
    const targets = ["claude" as const, "codex" as const];
    expect(
      headlines(changeContent(before, { targets }), changeContent(after, { targets })),
    ).toContain("warn: Gains `WebFetch` on Claude Code");
  });
});

it("puts what breaks before what widens, and sizes last", () => {
  const after = changeContent(agent("tools: Read, Bash, Bassh", "model: opus"), {
    name: "sailings",
    prompt: "You read tide tables. ".repeat(20),
    description: `Plans sailings. Use when a crew asks for a departure time.${" Or a berth.".repeat(40)}`,
  });
  const lines = linesOf(reader, after).filter(({ text }) => !/warning|error/.test(text));
  expect(lines.map(({ text }) => text)).toEqual([
    "Gains `Bash`",
    "Loses `Grep`",
    "Renamed to `sailings`",
    "Runs on `opus`",
    "Description +120 tokens",
    "Prompt +104 tokens",
  ]);
});

it("says that the host will no longer load it, and why", () => {
  const [first] = linesOf(reader, contentFrom(withFrontmatter("name: tides", "tools: Read")));
  expect(first).toMatchObject({
    text: "Will not load",
    detail: ["There is no text for description."],
  });
});

it.each([
  ["plan", "default", "warn"],
  ["default", "acceptEdits", "warn"],
  ["acceptEdits", "bypassPermissions", "bad"],
  ["bypassPermissions", "plan", "good"],
])("weighs a permission mode that goes from %s to %s", (before, after, tone) => {
  expect(
    headlines(agent(`permissionMode: ${before}`), agent(`permissionMode: ${after}`)),
  ).toContain(`${tone}: \`permissionMode\` is now \`${after}\``);
});

it.each([
  ["permission: { bash: allow }", "warn: Does more without asking"],
  ["hidden: false", "warn: Does more without asking"],
  ["permission: { bash: deny }", "neutral: Loses `Bash`"],
])("weighs an OpenCode agent that asked before Bash, and now has %j", (after, line) => {
  const asking = (key: string) => contentFrom(withFrontmatter(DESCRIPTION, key), "opencode");
  const lines = headlines(asking("permission: { bash: ask }"), asking(after));
  expect(lines.filter((told) => /asking|Bash/.test(told))).toEqual([line]);
});

it("shows what a new MCP server runs, and no key", () => {
  const key = `ghp_${"a1B2".repeat(9)}`;
  const after = agent(
    "tools: Read, Grep",
    `mcpServers: { mail: { command: post, token: ${key} } }`,
  );
  const lines = linesOf(reader, after);
  expect(lines.find(({ text }) => text === "Adds `mcpServers`")?.detail).toContain(
    "`mcpServers.mail.command` is `post`.",
  );
  expect(JSON.stringify(lines)).not.toContain(key);
});

it("tells a loss when it is new, and not again with each tool", () => {
  const forCodex = changeContent(reader, { targets: ["claude", "codex"] });
  expect(headlines(reader, forCodex)).toContain("warn: Loses its tool limit on Codex");
  const more = changeContent(forCodex, { tools: { allow: ["Read", "Grep", "Glob"], deny: [] } });
  expect(headlines(forCodex, more).join()).not.toContain("tool limit");
});

it("counts findings that are new or mended, and not those that only moved", () => {
  const slip = agent("allowed-tools: Read");
  expect(headlines(reader, slip)).toContain("bad: 1 new error");
  expect(headlines(slip, reader)).toContain("good: Mends 1 finding");
  expect(headlines(slip, agent("color: red", "allowed-tools: Read"))).toEqual([]);
});
