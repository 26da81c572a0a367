import { describe, expect, it } from "vitest";
import { makeMember } from "@/lib/team/member";
import { applyChanges, type TeamChange, type TeamPath } from "@/lib/team/team-path";
import { corpus, corpusFiles } from "@/test/corpus";
import { deskTeam, sourceFiles, textAt } from "@/test/desk-team";
import type { SourceFiles } from "../../content";
import { decodeFile } from "../../encoding";
import { openclaw } from "./openclaw";

const TEAM = `---
name: docs
version: 1.0
category: writing
agents:
    - id: lead
      name: Editor: chief
      role: coordinator
    - role: worker
      id: writer
      # The only one so far.
      name: 'Writer'
---

Ships the manual.
`.replaceAll("\n", "\r\n");

const MEMBERS = {
  "agents/lead/IDENTITY.md": "---\nid: lead\nagentId: docs-lead\n---\n\nPlan.\n",
  "agents/writer/IDENTITY.md": "---\r\nid: writer\r\n---\r\nWrite.\r\nThen check.\r\n",
  "agents/writer/SOUL.md": "# My own title\n\nPlain-spoken.\n",
  "agents/writer/skills.json":
    '{\n\t"version": 1,\n\t"skills": {\n\t\t"style": {\n\t\t\t"source": "s-1",\n\t\t\t"sourceType": "clawhub",\n\t\t\t"skillPath": "",\n\t\t\t"hash": "abc"\n\t\t}\n\t}\n}\n',
  "agents/writer/notes.txt": "Mine.",
};
const FILES = sourceFiles(["TEAM.md", TEAM], MEMBERS);

function edited(files: SourceFiles, path: TeamPath, value: TeamChange["value"]): SourceFiles {
  return openclaw.edit(files, applyChanges(openclaw.read(files).team, [{ path, value }]));
}

function changedPaths(files: SourceFiles): string[] {
  return files.filter((file) => !FILES.includes(file)).map(({ path }) => path);
}

describe("reading an OpenClaw package", () => {
  it("takes what ClawWork takes", () => {
    const { team, problems, failure } = openclaw.read(FILES);
    expect([problems, failure]).toEqual([[], null]);
    expect(team).toMatchObject({
      version: "1.0",
      coordinator: "lead",
      mission: "Ships the manual.",
    });
    expect(team.members).toMatchObject([
      { role: "Editor: chief", hosts: { openclaw: { agentId: "docs-lead" } } },
      { soul: "Plain-spoken.", skills: [{ id: "style", sourceType: "cloud-hub" }] },
    ]);
  });

  it.each([
    [["members", 1, "role"], undefined, "'Writer'"],
    [["members", 1, "prompt"], { start: 12, end: 17 }, "check"],
    [["members", 1, "soul"], undefined, "Plain-spoken."],
  ])("locates %j", (path, within, text) => {
    const { file, span } = openclaw.read(FILES).locate(path, within);
    expect(textAt(FILES, file).slice(span.start, span.end)).toBe(text);
  });

  it.each([
    ["a role that is neither", TEAM.replace("role: worker", "role: scribe"), {}, "is neither"],
    [
      "a missing member",
      TEAM.replace("id: writer", "id: ghost"),
      {},
      "no `agents/ghost/IDENTITY.md`",
    ],
    ["items that are not indented", TEAM.replace(/^ {4}/gm, ""), {}, "line by line"],
    ["broken JSON", TEAM, { "agents/lead/skills.json": "{,}" }, "not a valid JSON object"],
    ["two ids", TEAM, { "agents/lead/IDENTITY.md": "---\nid: boss\n---\n" }, "says `boss`"],
  ])("reports %s, and reads the rest", (_, text, files, message) => {
    const { team, problems } = openclaw.read(
      sourceFiles(["TEAM.md", text], { ...MEMBERS, ...files }),
    );
    expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
    expect(team.members).toHaveLength(2);
  });

  it.each(["", "# Team", "---\nname: x\n---\n", "---\nagents:\n  - id: a"])(
    "fails on %j",
    (text) => {
      expect(openclaw.read(sourceFiles(["team.md", text])).failure).not.toBeNull();
    },
  );

  it("is not found in an agent or a page that is called team.md", () => {
    const files = sourceFiles(["a/team.md", "---\nname: team\nagents: [qa]\n---\n"], {
      "docs/team.md": "# Who we are",
      "b/TEAM.md": TEAM,
      "b/LICENSE": "",
    });
    const bundles = openclaw.findBundles(files, false);
    expect(bundles.map(({ root, files }) => [root, files.map(({ path }) => path)])).toEqual([
      ["b/", ["TEAM.md", "LICENSE"]],
    ]);
  });

  it.skipIf(!corpus)(
    "reads the corpus's team without a problem, and leaves its files alone",
    () => {
      const files = corpusFiles("openclaw")
        .map(decodeFile)
        .flatMap((result) => (result.ok ? [result.value] : []));
      const bundles = openclaw.findBundles(files, false);
      expect(bundles.map((bundle) => bundle.files.length)).toEqual([files.length]);
      for (const bundle of bundles) {
        const { team, problems } = openclaw.read(bundle.files);
        expect([team.members.length, team.coordinator, problems]).toEqual([7, "manager", []]);
        expect(openclaw.edit(bundle.files, team)).toEqual(bundle.files);
      }
    },
  );
});

describe("editing an OpenClaw package", () => {
  it("touches only the lines that differ", () => {
    const files = edited(FILES, ["members", 1, "role"], "Author");
    expect(changedPaths(files)).toEqual(["TEAM.md", "agents/writer/IDENTITY.md"]);
    expect(textAt(files, "TEAM.md")).toBe(TEAM.replace("'Writer'", '"Author"'));
  });

  it("moves a renamed member's whole folder", () => {
    const files = edited(FILES, ["members", 1, "id"], "author");
    expect(textAt(files, "agents/author/notes.txt")).toBe("Mine.");
    expect(textAt(files, "agents/author/IDENTITY.md")).toContain("id: author\r\n");
    expect(files.filter(({ path }) => path.includes("writer"))).toEqual([]);
  });

  it("adds a member in the package's own dialect and indentation", () => {
    const files = edited(
      FILES,
      ["members", 2],
      makeMember({ id: "qa", role: "QA", prompt: "Test." }),
    );
    expect(textAt(files, "TEAM.md")).toContain(
      `'Writer'\r\n    - id: qa\r\n      name: "QA"\r\n      role: worker\r\n---`,
    );
    expect(changedPaths(files).slice(1)).toEqual(
      ["IDENTITY.md", "SOUL.md", "skills.json"].map((name) => `agents/qa/${name}`),
    );
  });

  it("removes a member's three files, and no other", () => {
    const files = edited(FILES, ["members"], openclaw.read(FILES).team.members.slice(0, 1));
    expect(files.map(({ path }) => path)).toEqual([
      "TEAM.md",
      "agents/lead/IDENTITY.md",
      "agents/writer/notes.txt",
    ]);
  });

  it("keeps a skill's other keys", () => {
    const files = edited(FILES, ["members", 1, "skills", 0, "source"], "s-2");
    expect(textAt(files, "agents/writer/skills.json")).toBe(
      MEMBERS["agents/writer/skills.json"].replace("s-1", "s-2"),
    );
  });

  it("briefs only the member that gets a handoff", () => {
    const files = edited(FILES, ["members", 1, "handoffs"], [{ target: "lead" }]);
    expect(changedPaths(files)).toEqual(["agents/writer/IDENTITY.md"]);
    expect(textAt(files, "agents/writer/IDENTITY.md")).toContain("- Always: hand to `lead`.\r\n");
  });

  it("keeps the handoffs of an export that is imported and edited", () => {
    const files = edited(openclaw.write(deskTeam()).files, ["members", 1, "prompt"], "Check it.");
    expect(textAt(files, "agents/checker/agent.md")).toMatch(/Check it\.[\s\S]*hand to `manager`/);
  });
});
