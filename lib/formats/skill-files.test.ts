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

  it.each([
    "Run scripts/run.py and read reference.md.",
    "Run `scripts/run.py` and read `reference.md` first.",
    "Run [it](scripts/run.py) and read [reference.md](reference.md).",
    "Run $SKILL_DIR/scripts/run.py (see **./reference.md**)",
    "Run scripts/run.py, see **reference.md**",
  ])("are found in %j", (prompt) => {
    const [loss] = convertContent(skill(prompt), "skill").losses;
    expect(loss?.message).toContain("refers to `scripts/run.py`, `reference.md`.");
  });

  it("are not a project's usual files, patterns or products", () => {
    const prompt = "Read README.md, docs/plan.md, *.test.py and <name>.md with Node.js.";
    expect(skillFileLosses(skill(prompt))).toEqual([]);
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
