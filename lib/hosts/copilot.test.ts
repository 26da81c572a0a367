import { describe, expect, it } from "vitest";
import { noteAbout, refusal, viewerFor, withFrontmatter } from "@/test/host-view";

const see = viewerFor("copilot", ".github/agents/tides.agent.md");
const withSettings = (lines: string) => withFrontmatter("description: Tides.", lines);

describe("Copilot", () => {
  it("names the agent by its file, unless it has a name", () => {
    expect(see(withSettings(""))).toMatchObject({ name: "tides", description: "Tides." });
    expect(see(withSettings("name: Harbour Pilot"))).toMatchObject({ name: "Harbour Pilot" });
  });

  it.each([
    ["", null],
    ['tools: ["*"]', null],
    ["tools: []", []],
    ["tools: READ, execute", ["Read", "Bash"]],
  ])("for %j grants %j", (lines, tools) => {
    expect(see(withSettings(lines))).toMatchObject({ tools });
  });

  it("refuses what its documentation forbids", () => {
    expect(see(withFrontmatter("name: Pilot"))).toEqual(refusal("description"));
    expect(see(withSettings("") + "x".repeat(30_000))).toEqual(refusal("30,000"));
  });

  it("gets the benefit of the doubt on a fault that other hosts repair", () => {
    expect(see(withFrontmatter("description: Covers: springs"))).toMatchObject({
      description: "Covers: springs",
      ...noteAbout("not known"),
    });
  });
});
