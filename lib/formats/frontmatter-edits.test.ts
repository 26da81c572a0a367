import { expect, it } from "vitest";
import { applyEdits } from "@/lib/text/span";
import { withFrontmatter } from "@/test/definition";
import { renameKeyEdits, setKeyEdits, strictEntryEdits } from "./frontmatter-edits";

it.each([
  ["description: Covers: neaps", 'description: "Covers: neaps"'],
  ["description: Posts to #harbour", 'description: "Posts to #harbour"'],
  ["description: Tides --- only", 'description: "Tides --\\u002d only"'],
  ["description: Such as:\nuser: When?", "description: |-\n  Such as:\n  user: When?"],
  ["description: One\ndescription: Two # newer", "description: Two # newer"],
])("rewrites %j as strict YAML", (before, after) => {
  const text = withFrontmatter(before, "tools: Read");
  expect(applyEdits(text, strictEntryEdits(text, "description"))).toBe(
    withFrontmatter(after, "tools: Read"),
  );
});

it("renames a key and leaves its value", () => {
  const text = withFrontmatter("allowed-tools:  Read # safe");
  expect(applyEdits(text, renameKeyEdits(text, "allowed-tools", "tools"))).toBe(
    withFrontmatter("tools:  Read # safe"),
  );
});

it("writes out what pointed at an anchor that goes", () => {
  const text = withFrontmatter("tools: &safe Read", "also: *safe");
  expect(applyEdits(text, setKeyEdits(text, "tools", "Bash"))).toBe(
    withFrontmatter("tools: Bash", "also: Read"),
  );
});
