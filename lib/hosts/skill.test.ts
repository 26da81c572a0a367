import { describe, expect, it } from "vitest";
import { noteAbout, refusal, viewerFor, withFrontmatter } from "@/test/host-view";

const see = viewerFor("skill", ".agents/skills/tides/SKILL.md");
const SKILL = withFrontmatter("name: tides", "description: Tides.", "allowed-tools: Read");

describe("skill loaders", () => {
  it("leave the session its tools, whatever allowed-tools says", () => {
    expect(see(SKILL)).toEqual({
      loads: true,
      name: "tides",
      description: "Tides.",
      tools: null,
      denied: [],
      notes: [],
    });
  });

  it("need a description", () => {
    expect(see(withFrontmatter("name: tides"))).toEqual(refusal("description"));
  });

  it.each([
    ["no name", withFrontmatter("description: Tides."), "no name"],
    ["another name than the folder's", SKILL.replace("tides", "ebb"), "after its folder"],
    ["a repeated key", SKILL.replace("allowed-tools", "description"), "strict parser"],
    ["a long description", SKILL.replace("Tides.", "Tides. ".repeat(200)), "1,024"],
  ])("differ on a skill with %s", (_, text, words) => {
    expect(see(text)).toMatchObject(noteAbout(words));
  });

  it("differ on a byte-order mark", () => {
    expect(see(SKILL, { encoding: "utf-8-bom" })).toMatchObject(noteAbout("byte-order mark"));
  });
});
