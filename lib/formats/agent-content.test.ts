import { expect, it } from "vitest";
import { contentFrom, tideAgent, withFrontmatter } from "@/test/definition";
import { changeContent, createContent, readContent, targetsOf } from "./agent-content";
import type { AgentContent } from "./content";
import type { FormatId } from "./format-id";

const content = contentFrom(withFrontmatter("name: tides", "description: Covers: neaps"));

it("keeps in the sidecar what the format cannot hold, until it is blank again", () => {
  const tagged = changeContent(content, { tags: ["sailing"] });
  expect(tagged).toEqual({ ...content, sidecar: { tags: ["sailing"] } });
  expect(readContent(tagged).agent.tags).toEqual(["sailing"]);
  expect(changeContent(tagged, { tags: [] })).toEqual(content);
});

it("changes nothing for a value that it has already", () => {
  expect(changeContent(content, readContent(content).agent)).toBe(content);
});

it("lets the text overrule a finer value in the sidecar", () => {
  const created = createContent(tideAgent({ color: "blue" }), "opencode");
  const [file] = created.files;
  const retyped: AgentContent = {
    ...created,
    files: [{ ...file, text: file.text.replace(/#\w+/, "#000000") }],
  };
  expect(readContent(created).agent.color).toBe("blue");
  expect(readContent(retyped).agent.color).toBe("#000000");
});

it("is meant for its own format until it names others", () => {
  expect(targetsOf(content)).toEqual(["claude"]);
  expect(targetsOf(changeContent(content, { targets: ["gemini"] }))).toEqual(["gemini"]);
});

it.each<FormatId>(["opencode", "copilot", "cursor", "codex"])(
  "takes the key out of a %s file when the name is emptied",
  (format) => {
    const named = changeContent(createContent(tideAgent(), format), { name: "Neap tides" });
    expect(named.files[0].text).toMatch(/^name\b/m);
    for (const name of ["", " "]) {
      const emptied = changeContent(named, { name });
      expect(emptied.files[0].text).not.toMatch(/^name\b/m);
      expect(changeContent(emptied, { name }).files).toEqual(emptied.files);
    }
  },
);
