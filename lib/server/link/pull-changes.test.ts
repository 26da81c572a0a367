import fs from "node:fs";
import { describe, expect, it } from "vitest";
import type { SourceFiles } from "@/lib/formats/content";
import type { AnyFormatId } from "@/lib/formats/format-id";
import { convertTeam } from "@/lib/formats/team/convert-team";
import { createTeamContent, readTeam } from "@/lib/formats/team/team-content";
import { deskTeam } from "@/test/desk-team";
import { repository } from "@/test/linked";
import {
  agentText,
  auditTrail,
  draftOf,
  edit,
  giveTriggerCases,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { readDraft } from "../draft/read-draft";
import { resolveConflict } from "../draft/resolve-conflict";
import { saveDraft } from "../draft/save-draft";

studioForEachTest();

const FILE = "agents/tides.md";
const TEXT = agentText("tides");

async function linked(text = TEXT, hosts: AnyFormatId[] = ["claude"]) {
  const repo = await repository({ [FILE]: text }, hosts);
  await repo.link({ adopt: true });
  return repo;
}

describe("a file in its draft's format", () => {
  it("ends with both edits in both places, and is not written before it is pulled", async () => {
    const repo = await linked();
    repo.edit(FILE, "tide tables", "charts");
    await edit("tides", "UTC", "GMT");
    expect(await repo.drift()).toEqual({ [FILE]: "changed_in_both" });
    expect(await repo.push("tides")).toMatchObject(refusal("conflict"));

    expect(await repo.pull()).toMatchObject([{ slug: "tides", result: "merged", notes: [] }]);
    expect(await repo.drift()).toEqual({ [FILE]: "changed_in_studio" });
    must(await repo.push("tides"));
    const both = agentText("tides", "You read charts.").replace("UTC", "GMT");
    expect([repo.read(FILE), (await draftOf("tides")).text]).toEqual([both, both]);
    expect(await repo.drift()).toEqual({});
    expect(await auditTrail()).toContain("draft.pulled");
  });

  it("keeps both texts of a clash, and writes nothing until it is settled", async () => {
    const repo = await linked();
    repo.edit(FILE, "UTC", "BST");
    await edit("tides", "UTC", "GMT");
    expect(await repo.pull()).toMatchObject([{ result: "conflict" }]);
    expect(await repo.pull()).toEqual([]);
    expect(await repo.push("tides")).toMatchObject(refusal("conflict"));
    expect((await draftOf("tides")).text).toContain("GMT");

    const { id } = await db().conflict.findFirstOrThrow();
    must(await resolveConflict(owner, { slug: "tides", id, choice: "incoming" }));
    expect((await draftOf("tides")).text).toBe(TEXT.replace("UTC", "BST"));
    expect(await repo.drift()).toEqual({});
  });

  it("is in step after a re-save, and merges an edit that came with one", async () => {
    const repo = await linked();
    const saved = (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
    repo.write({ [FILE]: saved(TEXT) });
    expect(await repo.drift()).toEqual({});
    repo.edit(FILE, "tide tables", "charts");
    await edit("tides", "UTC", "GMT");
    expect(await repo.pull()).toMatchObject([{ result: "merged" }]);
    must(await repo.push("tides"));
    const both = agentText("tides", "You read charts.").replace("UTC", "GMT");
    expect([repo.read(FILE), (await draftOf("tides")).text]).toEqual([saved(both), both]);
  });

  it("is written when the studio has taken its byte-order mark away", async () => {
    const repo = await linked(`\ufeff${TEXT}`);
    const { revision: baseRevision, content } = await draftOf("tides");
    const files: SourceFiles = [{ ...content.files[0], encoding: "utf-8" }];
    must(await saveDraft(owner, { slug: "tides", baseRevision, content: { ...content, files } }));
    expect(await repo.drift()).toEqual({ [FILE]: "changed_in_studio" });
    must(await repo.push("tides"));
    expect(repo.read(FILE)).toBe(TEXT);
  });

  it("is written without the skills that it names being looked for", async () => {
    const repo = await linked(TEXT.replace("color: blue", "skills: charts"));
    await edit("tides", "UTC", "GMT");
    expect(must(await repo.push("tides")).skills).toEqual([]);
  });

  it("is in step when only what the file cannot hold has changed, and a pull keeps that", async () => {
    const repo = await linked();
    await giveTriggerCases("tides");
    expect(await repo.drift()).toEqual({});
    repo.edit(FILE, "UTC", "GMT");
    await repo.pull();
    expect((await draftOf("tides")).content.sidecar.triggerCases).toHaveLength(6);
  });

  it("comes in though it is broken, but not when empty or while git is merging it", async () => {
    const repo = await linked();
    repo.write({ [FILE]: "" });
    expect(await repo.pull()).toMatchObject([{ result: "refused" }]);
    repo.write({ [FILE]: TEXT });
    repo.edit(FILE, "Give times in UTC.", "<<<<<<< HEAD\nGMT\n=======\nBST\n>>>>>>> main");
    expect(await repo.pull()).toMatchObject([
      { result: "refused", notes: [expect.stringContaining("conflict markers")] },
    ]);
    repo.write({ [FILE]: TEXT.replace("blue\n---", "blue") });
    expect(await repo.pull()).toMatchObject([
      { result: "merged", notes: [expect.stringContaining("needs mending")] },
    ]);
    expect((await draftOf("tides")).text).toBe(repo.read(FILE));
  });

  it("is followed when it is renamed and edited at once", async () => {
    const repo = await linked();
    fs.rmSync(repo.at(FILE));
    repo.write({ "sea/agents/water.md": TEXT.replace("tide tables", "charts") });
    expect(await repo.drift()).toEqual({ [FILE]: "renamed" });
    expect(await repo.pull()).toMatchObject([{ slug: "tides", result: "renamed" }]);
    await edit("tides", "UTC", "GMT");
    must(await repo.push("tides"));
    expect(repo.read("sea/agents/water.md")).toMatch(/charts.*GMT/s);
    expect(fs.existsSync(repo.at(FILE))).toBe(false);
  });

  it("leaves its design when it is deleted, and finds it again when it is back", async () => {
    const repo = await linked();
    fs.rmSync(repo.at(FILE));
    expect(await repo.drift()).toEqual({ [FILE]: "missing" });
    expect(await repo.pull()).toMatchObject([{ result: "untracked" }]);
    await edit("tides", "UTC", "GMT");
    repo.write({ [FILE]: TEXT.replace("tide tables", "charts") });
    expect(await repo.pull()).toMatchObject([{ slug: "tides", result: "updated" }]);
    expect((await draftOf("tides")).text).toMatch(/charts.*GMT/s);
  });
});

describe("a file that was converted for another host", () => {
  const OPENCODE = ".opencode/agents/tides.md";
  async function converted(host: AnyFormatId = "opencode") {
    const text = TEXT.replace("Read, Grep", "Read, Grep, NotebookEdit\nmodel: sonnet # cheap");
    const repo = await linked(text, [host]);
    must(await repo.install("tides"));
    return { ...repo, text };
  }

  it("gives the draft its changed fields and lines, and leaves what it never held", async () => {
    const repo = await converted();
    repo.edit(OPENCODE, "Plans sailings", "Plans crossings");
    repo.edit(OPENCODE, "tide tables", "charts");
    await edit("tides", "UTC", "GMT");
    expect(await repo.pull()).toMatchObject([{ result: "merged", notes: [] }]);
    const wanted = repo.text
      .replace("sailings", "crossings")
      .replace("tide tables", "charts")
      .replace("UTC", "GMT");
    expect((await draftOf("tides")).text).toBe(wanted);
    must(await repo.push("tides"));
    expect(repo.read(FILE)).toBe(wanted);
    expect(repo.read(OPENCODE)).toMatch(/crossings.*charts.*GMT/s);
  });

  it("keeps a host's own key, and says that a model cannot come back", async () => {
    const repo = await converted();
    repo.edit(OPENCODE, /^model: .*/m, "model: openai/gpt-5\ntemperature: 0.2");
    const [outcome] = await repo.pull();
    expect(outcome?.notes[0]).toBe(
      "Claude Code has no model for `openai/gpt-5`, so the draft keeps its own.",
    );
    expect((await draftOf("tides")).content.sidecar).toEqual({
      hosts: { opencode: { temperature: 0.2 } },
    });
    expect(await repo.drift()).toEqual({});
  });

  it("clashes over a field that both changed", async () => {
    const repo = await converted();
    repo.edit(OPENCODE, /^model: .*/m, "model: anthropic/claude-opus-4-6");
    await edit("tides", "sonnet", "haiku");
    expect(await repo.pull()).toMatchObject([{ result: "conflict" }]);
    const [conflict] = (await draftOf("tides")).conflicts;
    expect(conflict?.kept.files[0].text).toContain("model: haiku");
    expect(conflict?.incoming.files[0].text).toContain("model: claude-opus-4-6");
  });

  it("is refused while it cannot be read, and stays as a change", async () => {
    const repo = await converted("codex");
    const codex = ".codex/agents/tides.toml";
    repo.edit(codex, 'name = "tides"', 'name = "tides');
    expect(await repo.pull()).toMatchObject([{ result: "refused" }]);
    expect(await repo.drift()).toEqual({ [codex]: "changed_on_disk" });
  });
});

describe("a team", () => {
  async function linkedTeam(home: AnyFormatId, hosts: AnyFormatId[] = []) {
    const { files } = convertTeam(createTeamContent(deskTeam(), "muster"), home);
    const repo = await repository(
      Object.fromEntries(files.map(({ path, text }) => [`crew/${path}`, text])),
      hosts,
    );
    const [{ slug = "" } = {}] = await repo.link({ adopt: true });
    const design = await db().design.findUniqueOrThrow({ where: { slug } });
    const draft = async () => (await readDraft(db(), design)).content;
    const team = async () => {
      const content = await draft();
      if (content.kind !== "team") throw new Error("It was imported as an agent.");
      return readTeam(content).team;
    };
    return { ...repo, slug, draft, team, root: `crew/${files[0].path.replace(/[^/]*$/, "")}` };
  }

  it("gains and loses the files of its bundle, and is followed when its folder moves", async () => {
    const repo = await linkedTeam("openclaw");
    repo.write({ [`${repo.root}notes.md`]: "Rota.\n" });
    expect(await repo.drift()).toEqual({ [`${repo.root}notes.md`]: "new" });
    await repo.pull();
    expect((await repo.draft()).files.map(({ path }) => path)).toContain("notes.md");

    fs.rmSync(repo.at(`${repo.root}notes.md`));
    fs.renameSync(repo.at("crew"), repo.at("moved"));
    expect(await repo.pull()).toMatchObject([{ slug: repo.slug, result: "renamed" }]);
    expect((await repo.draft()).files.map(({ path }) => path)).not.toContain("notes.md");
    expect(await repo.drift()).toEqual({});
  });

  it("keeps a member whose generated file was deleted, and writes that file again", async () => {
    const repo = await linkedTeam("muster", ["claude"]);
    must(await repo.install(repo.slug));
    fs.rmSync(repo.at(".claude/agents/checker.md"));
    expect(await repo.pull()).toMatchObject([{ result: "refused" }]);
    must(await repo.push(repo.slug));
    expect(repo.read(".claude/agents/checker.md")).toContain("Compare the request");
  });

  it.each(["claude", "codex", "claude-plugin", "openclaw", "team-config", "crewai"] as const)(
    "takes back an edit to a member's prompt from %s, and nothing else",
    async (host) => {
      const repo = await linkedTeam("muster", [host]);
      const before = await repo.team();
      const member = before.members[1];
      const words = member?.prompt.split("\n")[0] ?? "";
      const { designs } = must(await repo.install(repo.slug));
      const files = designs[0]?.hosts.find(({ format }) => format === host)?.files ?? [];
      const file = files.find(({ after }) => after?.includes(words))?.path ?? "";
      repo.edit(file, words, `Be brief. ${words}`);
      expect(await repo.pull()).toMatchObject([{ result: "merged", notes: [] }]);
      const members = before.members.map((one) =>
        one === member ? { ...one, prompt: `Be brief. ${one.prompt}` } : one,
      );
      expect(await repo.team()).toEqual({ ...before, members });
    },
  );
});
