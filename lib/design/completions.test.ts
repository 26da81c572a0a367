import { expect, it } from "vitest";
import type { FormatId } from "@/lib/formats/format-id";
import { completionsAt } from "./completions";

/** What is offered at the `|`. */
function offered(marked: string, format: FormatId = "claude"): string[] {
  return completionsAt(format, marked.replace("|", ""), marked.indexOf("|")).map(
    ({ insert }) => insert,
  );
}

it("offers the keys that the frontmatter lacks, in the format's own syntax", () => {
  const keys = offered("---\nname: tides\nde|\ncolor: blue\n---\nmodel: in the prompt\n");
  expect(keys).toEqual(expect.arrayContaining(["description: ", "model: "]));
  expect(keys).not.toContain("name: ");
  expect(keys).not.toContain("color: ");
  expect(offered('name = "tides"\n|', "codex")).toContain("description = ");
});

it.each([
  ["---\ntools: Read, |\n---\n", "Grep"],
  ["---\r\ndisallowedTools:\r\n  - |\r\n---\r\n", "Bash"],
  ["---\ntools:\n-|\n---\n", "Read"],
  ["---\ncolor: |\n---\n", "blue"],
])("offers a key's values in %j", (marked, value) => {
  expect(offered(marked)).toContain(value);
});

it.each<[string, FormatId]>([
  ["---\nname: tides\n---\n|", "claude"],
  ["---\ntools: Read\n---|\n", "claude"],
  ["A prompt with a rule.\n\n---\n|", "claude"],
  ["---\ndescription: Plans |\n---\n", "claude"],
  ['developer_instructions = """\n|\n"""\n', "codex"],
])("offers nothing in %j", (marked, format) => {
  expect(offered(marked, format)).toEqual([]);
});
