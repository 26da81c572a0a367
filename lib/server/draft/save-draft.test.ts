import { describe, expect, it } from "vitest";
import type { Content } from "@/lib/formats/content";
import { LIMITS } from "@/lib/limits";
import { patchBetween } from "@/lib/live/content-patch";
import {
  addAgents,
  agentText,
  draftOf,
  edit,
  headingOf,
  must,
  owner,
  refusal,
  replacing,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { getVersion } from "../version/get-version";
import { resolveConflict } from "./resolve-conflict";
import { saveDraft } from "./save-draft";
import { REVISIONS_KEPT } from "./write-draft";

studioForEachTest();
const slug = "tides";

/** An editor that opened the draft just now, and saves against that revision ever after. */
async function openTab() {
  const { revision: baseRevision, content } = await draftOf(slug);
  const send = (sent: Content) => saveDraft(owner, { slug, baseRevision, content: sent });
  const save = (from: string | RegExp, to: string) => send(replacing(content, from, to));
  return { content, send, save };
}

async function staleTab() {
  await addAgents(slug);
  const tab = await openTab();
  await edit(slug, "tide tables", "sea charts");
  return tab;
}

describe("a stale save", () => {
  it("merges with a change to another line, and answers with the result", async () => {
    const saved = must(await (await staleTab()).save("UTC", "local time"));
    const { text, content } = await draftOf(slug);
    expect(text).toBe(agentText(slug, "You read sea charts.").replace("UTC", "local time"));
    expect(saved).toEqual({ revision: 3, merged: content, conflicted: false });
  });

  it("merges with a change to the neighbouring frontmatter line", async () => {
    await addAgents(slug);
    const tab = await openTab();
    await edit(slug, "Read, Grep", "Read");
    expect(must(await tab.save("blue", "red")).conflicted).toBe(false);
    expect((await draftOf(slug)).text).toContain("tools: Read\ncolor: red\n");
  });

  it("keeps both texts of one line in a conflict, with no markers, and merges the rest", async () => {
    const tab = await staleTab();
    const sent = replacing(replacing(tab.content, "tide tables", "the stars"), "UTC", "GMT");
    expect(must(await tab.send(sent)).conflicted).toBe(true);

    const { text, conflicts } = await draftOf(slug);
    expect(text).toBe(agentText(slug, "You read sea charts.").replace("UTC", "GMT"));
    expect(conflicts).toMatchObject([{ kept: { files: [{ text }] }, incoming: sent }]);
  });

  it("is kept whole as a conflict once its base has been pruned", async () => {
    const tab = await staleTab();
    for (let count = 1; count < REVISIONS_KEPT; count++) await edit(slug, /UTC\d*/, `UTC${count}`);
    expect(await db().draftRevision.count()).toBe(REVISIONS_KEPT);
    const { text } = await draftOf(slug);

    await tab.save("blue", "red");
    expect(await draftOf(slug)).toMatchObject({
      text,
      conflicts: [{ incoming: replacing(tab.content, "blue", "red") }],
    });
  });

  it("merges all the same if it brings its base along, and lands once if it is sent twice", async () => {
    await addAgents(slug);
    const { revision: baseRevision, content: base } = await draftOf(slug);
    const others = async () => {
      for (let count = 0; count <= REVISIONS_KEPT; count++)
        await edit(slug, /UTC\d*/, `UTC${count}`);
    };
    const content = replacing(base, "tables.", "tables. And charts.");
    const save = { slug, baseRevision, content, toBase: patchBetween(content, base) };

    await others();
    expect(must(await saveDraft(owner, save)).conflicted).toBe(false);
    await edit(slug, "charts.", "maps.");
    await others();
    const draft = await draftOf(slug);
    expect(draft.text).toContain(`tables. And maps.\n\nGive times in UTC${REVISIONS_KEPT}.`);
    expect(must(await saveDraft(owner, save)).merged).toEqual(draft.content);
    expect(await draftOf(slug)).toEqual({ ...draft, conflicts: [] });
  });

  it("loses none of ten that arrive at once, on ten lines or on one", async () => {
    const ten = Array.from({ length: 10 }, (_, index) => index);
    await addAgents(slug);
    await edit(slug, "You read", `${ten.map((n) => `Step ${n}.\n`).join("")}You read`);
    const apart = await openTab();
    await Promise.all(ten.map((n) => apart.save(`Step ${n}.`, `Done ${n}.`)));
    expect((await draftOf(slug)).text).toContain(ten.map((n) => `Done ${n}.\n`).join(""));

    const together = await openTab();
    await Promise.all(ten.map((n) => together.save("UTC", `zone ${n}`)));
    const { text, conflicts } = await draftOf(slug);
    const texts = [text, ...conflicts.map(({ incoming }) => incoming.files[0].text)];
    expect(texts.map((kept) => Number(/zone (\d)/.exec(kept)?.[1])).sort()).toEqual(ten);
  });
});

describe("a save that is sent again", () => {
  it("gets its first answer, and leaves alone what was typed on top of it", async () => {
    const tab = await staleTab();
    const first = await tab.save("UTC", "local");
    await edit(slug, "local", "local time");
    const before = await draftOf(slug);
    expect(await tab.save("UTC", "local")).toEqual(first);
    expect(await draftOf(slug)).toEqual(before);
  });

  it("raises its conflict once, even if the draft has moved on", async () => {
    const tab = await staleTab();
    await tab.save("tide tables", "the stars");
    await edit(slug, "UTC", "GMT");
    expect(must(await tab.save("tide tables", "the stars")).conflicted).toBe(true);
    expect((await draftOf(slug)).conflicts).toHaveLength(1);
  });
});

describe("settling a conflict", () => {
  async function conflict() {
    await (await staleTab()).save("tide tables", "the stars");
    const id = (await draftOf(slug)).conflicts[0]?.id ?? "";
    return (choice: "kept" | "incoming") => resolveConflict(owner, { slug, id, choice });
  }

  it.each([
    ["kept", "You read sea charts."],
    ["incoming", "You read the stars."],
  ] as const)("for the %s side keeps later edits, and happens once", async (choice, prompt) => {
    const settle = await conflict();
    await edit(slug, "UTC", "GMT");
    must(await settle(choice));
    const text = agentText(slug, prompt).replace("UTC", "GMT");
    expect(await draftOf(slug)).toMatchObject({ text, conflicts: [] });
    expect(await settle(choice)).toMatchObject(refusal("conflict"));
    expect(await db().conflict.count()).toBe(1);
  });

  it("keeps a third wording of the line as a version before it is replaced", async () => {
    const settle = await conflict();
    await edit(slug, "sea charts", "the clouds");
    must(await settle("incoming"));
    expect((await draftOf(slug)).text).toContain("the stars");
    const { content } = must(await getVersion(owner, { slug, version: 1 }));
    expect(content.files[0].text).toContain("the clouds");
  });
});

describe("what can be saved", () => {
  it.each([
    ["frontmatter that never closes", "---\nname: [tides\n"],
    ["nothing at all", ""],
    [
      "half an emoji and a NUL",
      "---\nname: a\ud83d\ncolor: b\0\udc00\ntags: [\ud83d]\n---\n\ud83d\0",
    ],
  ])("%s is saved exactly, with its errors counted", async (_, text) => {
    await addAgents(slug);
    await edit(slug, /.*/s, text);
    expect((await draftOf(slug)).text).toBe(text);
    expect((await headingOf(slug)).errors).toBeGreaterThan(0);
  });

  it("takes 2 MB, counted in bytes, and refuses more by name", async () => {
    await addAgents(slug);
    const tab = await openTab();
    const room = LIMITS.fileBytes - agentText(slug).length;
    expect(await tab.save(/$/, "潮".repeat(Math.floor(room / 3) + 1))).toMatchObject({
      error: {
        code: "limit",
        message: ".claude/agents/tides.md is over the limit of 2 MB a file.",
      },
    });
    expect(await tab.save(/$/, "x".repeat(room))).toMatchObject({ value: { revision: 2 } });
  });

  it.each(["../notes.md", "/notes.md", "a\\..\\..\\notes.md", "C:notes.md"])(
    "refuses a second file at %s, which an export would write outside the project",
    async (path) => {
      await addAgents(slug);
      const { content, send } = await openTab();
      const [file] = content.files;
      expect(await send({ ...content, files: [file, { ...file, path }] })).toMatchObject(
        refusal("invalid"),
      );
    },
  );
});
