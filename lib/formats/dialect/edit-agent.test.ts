import { describe, expect, it } from "vitest";
import type { AgentChange } from "@/lib/agent/agent";
import { contentFrom, withFrontmatter } from "@/test/definition";
import type { FormatId } from "../format-id";
import { FORMATS } from "../formats";

const edit = (text: string, change: AgentChange, id: FormatId = "claude") =>
  FORMATS[id].edit(contentFrom(text, id).files, change)[0];
const only = (...allow: string[]): AgentChange => ({ tools: { allow, deny: [] } });

describe("editing frontmatter", () => {
  it.each<[string, AgentChange, string]>([
    ["tools: Read # safe", only("Read", "Grep"), "tools: Read, Grep # safe"],
    ["tools: [Read]", only("Read", "Agent(a, b)"), 'tools: [Read, "Agent(a, b)"]'],
    ["tools: ['Read']", only("Grep"), "tools: ['Grep']"],
    [
      "tools: # few\n    - Read # safe\n    - Bash",
      only("Read", "Glob"),
      "tools: # few\n    - Read # safe\n    - Glob",
    ],
    ["tools:\n- Read", only("Glob"), "tools:\n- Glob"],
    ["tools: Read", only(), "tools: []"],
    [
      "name: a\ntools: Read\n# why\nx: 1",
      { tools: { allow: null, deny: [] } },
      "name: a\n# why\nx: 1",
    ],
    ["name: a\ncolor: red", only("Read"), "name: a\ntools: Read\ncolor: red"],
    ["color: red", { name: "a" }, "name: a\ncolor: red"],
    ["description: 'Old'", { description: "It's new" }, "description: 'It''s new'"],
    ["description: >\n  Old\n  text\nx: 1", { description: "true" }, 'description: "true"\nx: 1'],
    ["name: a\nowner: ines", { hosts: { claude: { maxTurns: 3 } } }, "name: a\nmaxTurns: 3"],
  ])("turns %j with %j into %j, in the file's line ends", (before, change, after) => {
    for (const end of ["\n", "\r\n", "\r"]) {
      const file = (lines: string) => withFrontmatter(lines).replaceAll("\n", end);
      expect(edit(file(before), change).text).toBe(file(after));
    }
  });

  it("keeps all the text of a file without frontmatter, or with an open one", () => {
    expect(edit("Read tides.\n", { name: "a" }).text).toBe("---\nname: a\n---\n\nRead tides.\n");
    expect(edit("---\ndescription: Old\n\nRead tides.", { description: "New" }).text).toBe(
      "---\ndescription: New\n\nRead tides.",
    );
  });

  it("moves to UTF-8 only when the text no longer fits", () => {
    const file = {
      path: "a.md",
      text: withFrontmatter("name: é"),
      encoding: "windows-1252",
    } as const;
    expect(FORMATS.claude.edit([file], { name: "è" })[0].encoding).toBe("windows-1252");
    expect(FORMATS.claude.edit([file], { name: "潮" })[0].encoding).toBe("utf-8");
  });
});

it("changes one line of a prompt among mixed line ends", () => {
  const text = "---\nname: a\n---\n\r\nOne\r\nTwo\nThree\rFour\n\n";
  expect(edit(text, { prompt: "One\n2\nThree\nFour" }).text).toBe(text.replace("Two\n", "2\r\n"));
});

describe("editing other hosts' files", () => {
  it("renames an OpenCode agent by renaming its file", () => {
    const text = withFrontmatter("description: Plans.");
    expect(edit(text, { name: "neaps" }, "opencode")).toMatchObject({
      path: ".opencode/agents/neaps.md",
      text,
    });
  });

  it("keeps OpenCode's switches as switches, and its finer rules", () => {
    const deny = (...tools: string[]) => ({ tools: { allow: null, deny: tools } });
    expect(
      edit(withFrontmatter("tools:", "  bash: false # never"), deny("Bash", "WebFetch"), "opencode")
        .text,
    ).toBe(withFrontmatter("tools:", "  bash: false # never", "  webfetch: false"));
    expect(
      edit(withFrontmatter("permission:", "  bash: ask"), deny("WebFetch"), "opencode").text,
    ).toBe(withFrontmatter("permission:", "  webfetch: deny", "  bash: ask"));
  });

  it("keeps a host's own spelling of the tools that stay", () => {
    expect(
      edit(withFrontmatter("tools: [read_many_files, replace]"), only("Read", "Bash"), "gemini")
        .text,
    ).toBe(withFrontmatter("tools: [read_many_files, run_shell_command]"));
  });

  it("changes only its own lines of TOML", () => {
    const text = `name = 'a' # ours\r\ndeveloper_instructions = """\r\nSay \\"hi\\".\r\nTwo\r\n"""\r\n\r\n[x]\r\nmodel = 1\r\n`;
    expect(
      edit(text, { name: "b", model: "gpt-5", prompt: 'Say "hi".\nC:\\2' }, "codex").text,
    ).toBe(text.replace("'a' # ours", '"b" # ours\r\nmodel = "gpt-5"').replace("Two", "C:\\\\2"));
  });
});
