import { describe, expect, it } from "vitest";
import { noteAbout, refusal, viewerFor, withFrontmatter } from "@/test/host-view";

const see = viewerFor("claude", ".claude/agents/file.md");
const described = (text: string) =>
  withFrontmatter("name: tides", `description: ${text}`, "tools: Read");
const withSettings = (lines: string) =>
  withFrontmatter("name: tides", "description: Tides.", lines);

describe("Claude Code's reading", () => {
  it("names the agent by its name, not its file", () => {
    expect(see(described("Checks tides."))).toEqual({
      loads: true,
      name: "tides",
      description: "Checks tides.",
      tools: ["Read"],
      denied: [],
      notes: [],
    });
  });

  it.each([
    ["repairs an unquoted colon", "Covers: springs", "Covers: springs"],
    ["cuts a value at a hash", "Checks berth #4 daily", "Checks berth"],
    ["keeps the hash when it repairs", "Covers: berth #4", "Covers: berth #4"],
    ["takes the last of a repeated key", "One\ndescription: Two", "Two"],
    ["turns a written \\n into a line break", "One\\nTwo", "One\nTwo"],
    ["accepts a tab as indentation", "One\n\ttwo", "One two"],
  ])("%s", (_, written, description) => {
    expect(see(described(written))).toMatchObject({ description, tools: ["Read"] });
  });

  it("stops at dashes in a value, and so grants every tool", () => {
    expect(see(described("Tides --- only"))).toMatchObject({
      description: "Tides",
      tools: null,
      ...noteAbout("---"),
    });
  });

  it("gets past a byte-order mark", () => {
    expect(see(described("Tides"), { encoding: "utf-8-bom" })).toMatchObject({ name: "tides" });
  });

  it.each([
    ["a blank first line", `\n${described("Tides")}`, "Blank space"],
    ["CR line ends", described("Tides").replaceAll("\n", "\r"), "CR alone"],
    ["a colon with CRLF", described("Covers: springs").replaceAll("\n", "\r\n"), "end in LF"],
    ["unindented prose", described("Tides\nand currents"), "not valid YAML"],
    ["a block beside a value that needs repair", described("|\n  Tides\nowner: a: b"), "YAML"],
    ["a number for a description", described("1984"), "no text for description"],
    ["no name", withFrontmatter("description: Tides"), "no text for name"],
    ["a colon in the name", withFrontmatter("name: a:b", "description: Tides"), "colon"],
    ["a hyphen before the name", withFrontmatter("name: -a", "description: Tides"), "hyphen"],
    ["a guard without its list", withSettings("hooks:\n  PreToolUse:\n    - command: x"), "hooks"],
    ["a file over 1 MB", described("Tides") + "潮".repeat(350_000), "1 MB"],
  ])("skips %s", (_, text, words) => {
    expect(see(text)).toEqual(refusal(words));
  });
});

describe("Claude Code's tools", () => {
  it.each([
    ["allowed-tools: Read", null],
    ["tools: Read, *", null],
    ["tools:", []],
    ["tools: []", []],
    ["tools:\n  Read: true", []],
    ["tools: Read Grep", ["Read", "Grep"]],
    ["tools: [Read, Task]", ["Read", "Agent"]],
    ["tools: Agent(a, b), mcp__port__berths", ["Agent(a, b)", "mcp__port__berths"]],
    ["tools: Read, Bash\ndisallowedTools: Bash(rm:*)", ["Read"]],
    ["tools: Grep\nmemory: project", ["Grep", "Write", "Edit", "Read"]],
  ])("for %j are %j", (lines, tools) => {
    expect(see(withSettings(lines))).toMatchObject({ tools });
  });

  it("leave out a name that it does not know", () => {
    expect(see(withSettings("tools: Read, Gerp"))).toMatchObject({
      tools: ["Read"],
      ...noteAbout("Gerp"),
    });
  });

  it("need a connected server when all are MCP tools", () => {
    expect(see(withSettings("tools: mcp__port"))).toMatchObject(noteAbout("only MCP tools"));
  });

  it("fail the call when it knows none of them", () => {
    expect(see(withSettings("tools: read"))).toHaveProperty("failsWhenCalled");
  });
});
