import { expect, it } from "vitest";
import { fileTree } from "./file-tree";

it("names each folder once", () => {
  const tree = fileTree(["t/team.md", "t/agents/b/soul.md", "t/agents/a/soul.md"]);
  expect(tree).toBe("t/\n  agents/\n    a/\n      soul.md\n    b/\n      soul.md\n  team.md");
});
