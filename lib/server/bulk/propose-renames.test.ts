import { expect, test } from "vitest";
import { blankAgent } from "@/lib/agent/agent";
import { applyDraftEdit } from "@/lib/design/draft-edit";
import { createContent, readContent } from "@/lib/formats/agent-content";
import { rawFile } from "@/test/definition";
import {
  agentText,
  draftOf,
  edit,
  finishJob,
  importFiles,
  must,
  owner,
  refusal,
  studioForEachTest,
} from "@/test/studio";
import { archiveDesigns } from "../design/archive-designs";
import { countSharedNames } from "./count-shared-names";
import { editDraft } from "./edit-draft";
import { proposeRenames } from "./propose-renames";
import { startEdits } from "./start-edits";
import { startUndo } from "./start-undo";

studioForEachTest();

const textOf = (name: string, at: number): string => `${agentText(name)}\nCopy ${at}.\n`;
const bring = (names: string[], adopt = true) =>
  importFiles(
    names.map((name, at) => rawFile(`${at}/${name}.md`, textOf(name, at))),
    { adopt },
  );
const count = async (slugs?: string[]) => must(await countSharedNames(owner, { slugs }));
const proposals = async () => must(await proposeRenames(owner, {})).flatMap(({ others }) => others);
const rename = (slug: string, name: string, revision = 1) =>
  editDraft(owner, { slug, revision, edit: { kind: "rename", name } });

test("the live agent keeps a shared name, the others change by that line alone, and it can be undone", async () => {
  await bring(["tides", "tides", "tides", "moon"]);
  expect([await count(), await count(["tides", "tides-3"])]).toEqual([2, 1]);
  expect(must(await proposeRenames(owner, {}))).toMatchObject([
    {
      name: "tides",
      keeper: { slug: "tides", isLive: true },
      others: [{ proposed: "tides-2" }, { proposed: "tides-3" }],
    },
  ]);
  const edits = (await proposals()).map(({ slug, revision, proposed }) => ({
    slug,
    revision,
    edit: { kind: "rename", name: proposed } as const,
  }));
  const job = must(await startEdits(owner, { edits }));
  await finishJob(job);
  expect((await draftOf("tides-2")).text).toBe(
    textOf("tides", 1).replace("name: tides", "name: tides-2"),
  );
  expect(await count()).toBe(0);

  await finishJob(must(await startUndo(owner, { id: job.jobId })));
  expect((await draftOf("tides-2")).text).toBe(textOf("tides", 1));
});

test("with none live the first keeps the name, and an archived agent holds none", async () => {
  await bring(["tides", "tides", "tides"], false);
  must(await archiveDesigns(owner, { slugs: ["tides"] }));
  expect(must(await proposeRenames(owner, {}))).toMatchObject([
    { keeper: { slug: "tides-2", isLive: false }, others: [{ slug: "tides-3" }] },
  ]);
});

test("a live agent holds its name though its draft has another, which is not proposed", async () => {
  await bring(["tides", "tides"]);
  await edit("tides", "name: tides", "name: tides-2");
  expect(await proposals()).toMatchObject([{ slug: "tides-2", proposed: "tides-3" }]);
});

test("a name that is taken, empty or refused by the host changes nothing", async () => {
  await bring(["tides", "tides", "tides", "moon"]);
  const first = must(await rename("tides-2", "ebb"));
  expect(must(await rename("tides-2", "ebb"))).toEqual(first);
  for (const name of ["ebb", "moon"]) {
    expect(await rename("tides-3", name)).toMatchObject(refusal("name_taken"));
  }
  for (const name of [" ", "ebb\nflow", "ebb:flow"]) {
    expect(await rename("tides-3", name)).toMatchObject(refusal("invalid"));
  }
  expect((await draftOf("tides-3")).text).toBe(textOf("tides", 2));
});

test.each(["claude", "codex", "copilot", "gemini", "opencode", "skill"] as const)(
  "renaming changes at most one line of a %s file",
  (format) => {
    const agent = { ...blankAgent(), name: "tides", description: "Reads tides.", prompt: "Read." };
    const before = createContent(agent, format);
    const after = must(applyDraftEdit(before, { kind: "rename", name: "ebb" }, {}));
    expect(after.kind === "agent" && readContent(after).agent.name).toBe("ebb");
    const kept = before.files[0].text.split("\n");
    const added = after.files[0].text.split("\n").filter((line) => !kept.includes(line));
    expect(added.length).toBeLessThanOrEqual(1);
  },
);

test("the count follows a name that is changed in the editor", async () => {
  await bring(["tides", "moon"]);
  expect(await count()).toBe(0);
  await edit("moon", "name: moon", "name: tides");
  expect(await count()).toBe(1);
  await edit("moon", "name: tides", "name: moon");
  expect(await count()).toBe(0);
});
