import { describe, expect, it } from "vitest";
import { noteAbout, viewerFor, withFrontmatter } from "@/test/host-view";

const see = viewerFor("cursor", ".cursor/agents/tides.md");

describe("Cursor", () => {
  it("needs no frontmatter", () => {
    expect(see("You check tides.")).toMatchObject({ name: "tides", description: "", tools: null });
  });

  it("ignores a list of tools", () => {
    expect(see(withFrontmatter("tools: Read"))).toMatchObject({ tools: null, denied: [] });
  });

  it("takes writing from a read-only agent, and leaves it the shell", () => {
    expect(see(withFrontmatter("readonly: true"))).toMatchObject({
      denied: ["Write", "Edit", "NotebookEdit"],
      ...noteAbout("shell"),
    });
  });
});
