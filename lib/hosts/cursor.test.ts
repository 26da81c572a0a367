import { describe, expect, it } from "vitest";
import { convertContent } from "@/lib/formats/convert";
import { contentFrom } from "@/test/definition";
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

  it.each([
    ["tools: Read, Grep", "gains"],
    ["tools: Read, Bash", "keeps"],
    ["disallowedTools: Write, Edit, NotebookEdit", "keeps"],
    ["disallowedTools: Write, Edit, NotebookEdit, Bash", "gains"],
  ])("says of the shell what the export of %j says", (line, verb) => {
    const shell = "the shell (Bash), but only for commands that change nothing.";
    const source = contentFrom(withFrontmatter("name: tides", "description: Plans.", line));
    const { files, losses } = convertContent(source, "cursor");
    expect(losses).toMatchObject([
      { field: "tools", widens: false, message: expect.stringContaining(`${verb} ${shell}`) },
    ]);
    expect(see(files[0].text)).toMatchObject({ notes: [expect.stringContaining(shell)] });
  });
});
