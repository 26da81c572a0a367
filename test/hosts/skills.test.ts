import path from "node:path";
import { describe, expect, it } from "vitest";
import { contentOf } from "@/lib/formats/agent-content";
import { encodeFile } from "@/lib/formats/encoding";
import { planExport } from "@/lib/formats/plan-export";
import type { RawFile } from "@/lib/formats/source-file";
import { seeAsHost } from "@/lib/hosts/see-as-host";
import { checkContent } from "@/lib/rules/check";
import { corpus, corpusFiles } from "../corpus";
import { decode } from "./compare-with-model";
import { toFile } from "./fixtures/fixture";
import { awkwardMarkdown } from "./fixtures/markdown";
import { OWN_SOURCES } from "./fixtures/sources";
import { flatten } from "./flatten";
import type { RealHost } from "./real-host";
import { REAL_HOSTS } from "./real-hosts";

const awkward = awkwardMarkdown("license: MIT").map((fixture) =>
  toFile(fixture, `${fixture.name}/SKILL.md`),
);
const published = corpusFiles("skill").filter((file) => file.path.endsWith("/SKILL.md"));
const exported = planExport(OWN_SOURCES, "skill", { allowWider: true }).items.map(
  ({ files: [file] }) => ({ path: file.path, bytes: encodeFile(file) }),
);

function folderOf(file: RawFile): string {
  return path.basename(path.dirname(file.path));
}

/** The descriptions that the host lists for these skills, by name. */
async function listed(host: RealHost, files: readonly RawFile[]): Promise<Map<string, string>> {
  const root = host.id === "claude" ? ".claude/skills" : ".agents/skills";
  const { skills } = await host.observe(
    files.map((file) => ({ ...file, path: `${root}/${folderOf(file)}/SKILL.md` })),
  );
  return new Map(skills.map(({ name, description }) => [name, flatten(description)]));
}

describe("Claude Code", () => {
  it("reads a skill's description where the model says that it loads", async () => {
    const files = [...awkward, ...published];
    const descriptions = await listed(REAL_HOSTS.claude, files);
    for (const file of files) {
      const view = seeAsHost("skill", decode(file));
      const seen = descriptions.get(folderOf(file)) ?? "";
      // Where it cannot read one, it falls back on the first line of the text.
      if (!view?.loads) expect.soft(seen, file.path).not.toMatch(/^Checks/);
      else expect.soft(seen, file.path).toContain(flatten(view.description));
    }
  });

  it.skipIf(!corpus)("lists no skill of the corpus that has an error", async () => {
    const descriptions = await listed(REAL_HOSTS.claude, published);
    const errors = published
      .filter((file) => descriptions.has(folderOf(file)))
      .flatMap((file) => checkContent(contentOf(decode(file), "skill")))
      .filter(({ severity }) => severity === "error");
    expect(errors).toEqual([]);
  });
});

describe.each(Object.values(REAL_HOSTS))("$id", (host) => {
  it("lists every skill that we export", async () => {
    const descriptions = await listed(host, exported);
    expect(exported.map(folderOf).filter((name) => !descriptions.has(name))).toEqual([]);
  });

  it("lists every skill that the model loads without a note", async () => {
    const files = [...awkward, ...published].filter((file) => {
      const view = seeAsHost("skill", decode(file));
      return view?.loads && view.notes.length === 0;
    });
    const descriptions = await listed(host, files);
    expect(files.map(folderOf).filter((name) => !descriptions.has(name))).toEqual([]);
  });
});
