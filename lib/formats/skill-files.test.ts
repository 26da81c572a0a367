import { describe, expect, it } from "vitest";
import { contentFrom, withFrontmatter } from "@/test/definition";
import { convertContent } from "./convert";
import { FORMAT_IDS } from "./format-id";
import { skillFileLosses } from "./skill-files";

const HEAD = withFrontmatter("name: tides", "description: Plans.");
const skill = (prompt: string) => contentFrom(HEAD + prompt, "skill");

describe("the files beside a skill", () => {
  it.each(FORMAT_IDS)("are a loss in %s when the prompt refers to them", (to) => {
    const content = skill("Run `./scripts/fetch.py`, then see [ports](ports.md#north).");
    expect(convertContent(content, to).losses).toContainEqual({
      field: "files",
      fate: "lost",
      message: expect.stringContaining("refers to `scripts/fetch.py`, `ports.md`."),
      widens: false,
    });
  });

  it("are not web pages, headings or paths in the project", () => {
    const prompt = "See [a](https://example.com/a.md), [b](#b) and web/scripts/build.sh.";
    expect(skillFileLosses(skill(prompt))).toEqual([]);
  });

  it("are those in its folder, where that is known", () => {
    const content = skill("Run scripts/fetch.py.");
    expect(skillFileLosses(content, [])).toEqual([]);
    expect(skillFileLosses(content, [..."abcdefg"])[0]?.message).toContain("`e` and 2 more");
  });

  it("mean nothing for an agent", () => {
    expect(skillFileLosses(contentFrom(`${HEAD}Run scripts/fetch.py.`))).toEqual([]);
  });
});
