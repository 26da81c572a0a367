import { describe, expect, it } from "vitest";
import { noteAbout, refusal, viewerFor, withFrontmatter } from "@/test/host-view";

const see = viewerFor("opencode", "/home/me/port/.opencode/agents/north/tides.md");
const withSettings = (lines: string) => withFrontmatter("description: Tides.", lines);

describe("OpenCode's reading", () => {
  it("names the agent by its path below the agents folder, unless it has a name", () => {
    expect(see(withSettings(""))).toMatchObject({ name: "north/tides", description: "Tides." });
    expect(see(withSettings("name: Pilot"))).toMatchObject({ name: "Pilot" });
  });

  it("repairs an unquoted colon, with CRLF too", () => {
    const text = withFrontmatter("description: Covers: springs").replaceAll("\n", "\r\n");
    expect(see(text)).toMatchObject({ description: "Covers: springs", ...noteAbout("repairs") });
  });

  it.each([
    ["a blank first line", `\n${withSettings("permission: deny")}`],
    ["a repeated key", withSettings("description: Again\npermission: deny")],
  ])("grants every tool after %s", (_, text) => {
    expect(see(text)).toMatchObject({
      description: "",
      tools: null,
      denied: [],
      ...noteAbout("whole file"),
    });
  });

  it("skips a file that its repair changes and does not mend", () => {
    expect(see(withFrontmatter("description: Covers: springs", "and neaps"))).toEqual(
      refusal("YAML"),
    );
  });

  it.each([
    "tools: Read",
    "tools: []",
    "tools:\n\tbash: false",
    "color: green",
    "color: #0077be",
    "mode: helper",
    "permission:\n  bash: never",
  ])("stops altogether at %j", (lines) => {
    expect(see(withSettings(lines))).toEqual(refusal("whole project"));
  });

  it("fails the call when the model has no provider", () => {
    expect(see(withSettings("model: inherit"))).toHaveProperty("failsWhenCalled");
    expect(see(withSettings("model: port/pilot"))).not.toHaveProperty("failsWhenCalled");
  });
});

describe("OpenCode's tools", () => {
  it.each([
    ['permission:\n  "*": deny\n  read: allow\n  bash: ask', ["Read", "Bash"], []],
    ['permission:\n  read: allow\n  "*": deny', [], []],
    ['permission:\n  bash:\n    "*": deny\n    "git *": allow', null, []],
    ['permission:\n  "b*": deny', null, ["Bash"]],
    ['permission:\n  "*": deny\n  port_*: allow', ["mcp__port"], []],
    ["tools:\n  read: true", null, []],
    ["tools:\n  write: false\n  edit: true", null, []],
    ["tools:\n  bash: false\npermission:\n  bash: allow", null, []],
  ])("for %j are %j less %j", (lines, tools, denied) => {
    expect(see(withSettings(lines))).toMatchObject({ tools, denied });
  });

  it("lose writing and editing together", () => {
    expect(see(withSettings("tools:\n  write: false"))).toMatchObject({
      denied: expect.arrayContaining(["Write", "Edit"]),
    });
  });
});
