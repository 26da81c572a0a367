import { describe, expect, it } from "vitest";
import { noteAbout, refusal, viewerFor, withFrontmatter } from "@/test/host-view";

const see = viewerFor("gemini", ".gemini/agents/tides.md");
const withSettings = (lines: string) =>
  withFrontmatter("name: tides", "description: Tides.", lines);

describe("Gemini CLI", () => {
  it("grants the listed tools, but never delegation", () => {
    expect(see(withSettings("tools: [read_file, run_shell_command, invoke_agent]"))).toMatchObject({
      name: "tides",
      description: "Tides.",
      tools: ["Read", "Bash"],
      ...noteAbout("approve"),
    });
  });

  it.each([
    ["", null],
    ['tools: ["*"]', null],
    ["tools: []", []],
  ])("for %j grants %j", (lines, tools) => {
    expect(see(withSettings(lines))).toMatchObject({ tools });
  });

  it.each([
    ["color: green", "color is not allowed"],
    ["tools: read_file", "must be a list"],
    ["tools: [Read]", "No tool is called Read"],
    ["tools: [mcp__port__berths]", "No tool is called mcp__port__berths"],
    ["display_name: Covers: springs", "not valid YAML"],
    ["display_name: 2031-03-20", "must be text"],
    ["description: Again", "duplicated"],
  ])("refuses %j", (lines, words) => {
    expect(see(withSettings(lines))).toEqual(refusal(words));
  });

  it("refuses a byte-order mark, a name in capitals and a file that starts with _", () => {
    expect(see(withSettings(""), { encoding: "utf-8-bom" })).toEqual(refusal("byte-order mark"));
    expect(see(withFrontmatter("name: Tides", "description: x"))).toEqual(refusal("lower-case"));
    expect(see(withSettings(""), { path: "_tides.md" })).toEqual(refusal("starts with _"));
  });

  it("fails the call on a variable that it does not know", () => {
    expect(see(`${withSettings("")}\${today} \${LOG}`)).toMatchObject({
      failsWhenCalled: expect.stringContaining("LOG"),
    });
  });

  it("loses the prompt to a space after the closing dashes", () => {
    expect(see(withSettings("").replace("\n---\n", "\n--- \n"))).toMatchObject({
      failsWhenCalled: expect.stringContaining("no prompt"),
    });
  });

  it("loads a remote agent, which has no prompt or tools here", () => {
    const view = see("---\nname: tides\nagent_card_url: https://example.com/card\n---\n");
    expect(view).toMatchObject({ name: "tides", tools: [] });
    expect(view).not.toHaveProperty("failsWhenCalled");
  });
});
