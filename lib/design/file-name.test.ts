import { expect, it } from "vitest";
import { changeContent } from "@/lib/formats/agent-content";
import { contentFrom, withFrontmatter } from "@/test/definition";
import { followName } from "./file-name";

function pathAfter(path: string, ...names: string[]): string {
  let content = contentFrom(withFrontmatter("name: tides"), "claude", path);
  for (const name of names) content = followName(content, changeContent(content, { name }));
  return content.files[0].path;
}

it("renames a file that was named after its agent, even by way of an empty name", () => {
  expect(pathAfter(".claude/agents/tides.md", "t", "", "m", "moon")).toBe(".claude/agents/moon.md");
});

it("keeps the file in its folder whatever the name", () => {
  expect(pathAfter(".claude/agents/tides.md", "../../moon")).toMatch(/^\.claude\/agents\/[^/]+$/);
});

it("leaves a file with a name of its own", () => {
  expect(pathAfter(".claude/agents/01-sea.md", "moon")).toBe(".claude/agents/01-sea.md");
});
