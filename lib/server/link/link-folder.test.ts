import fs from "node:fs";
import { expect, it } from "vitest";
import { repository } from "@/test/linked";
import {
  addAgents,
  agentText,
  draftOf,
  edit,
  importFiles,
  must,
  owner,
  refusal,
  release,
  scratchFolder,
  studioForEachTest,
} from "@/test/studio";
import { db } from "../database/client";
import { getDriftTexts } from "./get-drift-texts";
import { getStatus } from "./get-status";
import { unlinkFolder } from "./unlink-folder";

studioForEachTest();

const TIDES = "plugins/sea/agents/Tide Tables.md";
const tides = { [TIDES]: agentText("tides"), "README.md": "# Our agents\n" };
const importFrom = (file: string) => importFiles([{ path: file, bytes: fs.readFileSync(file) }]);

it("imports a folder's definitions, and tracks each at its own path with no version", async () => {
  const repo = await repository(tides);
  expect(await repo.link({ adopt: true })).toMatchObject([{ slug: "tides", result: "created" }]);
  expect(must(await getStatus(owner, {})).targets[0]?.files).toMatchObject([
    { path: TIDES, state: "in_step", format: "claude", design: { version: null, live: 1 } },
  ]);
  expect(await repo.link()).toEqual([]);
});

it("matches a design that was imported from there, and keeps its edits", async () => {
  const repo = await repository(tides);
  await importFrom(repo.at(TIDES));
  await edit("tides", "UTC", "local time");
  expect(await repo.link()).toMatchObject([{ slug: "tides", result: "unchanged" }]);
  expect(await repo.drift()).toEqual({ [TIDES]: "changed_in_studio" });
});

it("merges a file that git has re-saved since it was imported", async () => {
  const repo = await repository(tides);
  await importFrom(repo.at(TIDES));
  await edit("tides", "UTC", "GMT");
  repo.edit(TIDES, /\n/g, "\r\n");
  expect(await repo.link()).toMatchObject([{ notes: [] }]);
  expect((await draftOf("tides")).text).toBe(agentText("tides").replace("UTC", "GMT"));
});

it("keeps a namesake apart from the design that another file depends on", async () => {
  const [one, other] = [
    await repository(tides),
    await repository({ "a/agents/t.md": agentText("tides", "You guess.") }),
  ];
  await one.link();
  expect(await other.link()).toMatchObject([{ slug: "tides-2", result: "created" }]);
  one.write({ "copy/agents/tides.md": agentText("tides") });
  expect(await one.pull()).toMatchObject([{ slug: "tides-3", result: "created" }]);
  expect([await one.drift(), await other.drift()]).toEqual([{}, {}]);
});

it("does not import what an install wrote for other hosts, even after git has brought it back", async () => {
  await addAgents("tides");
  await release("tides");
  const repo = await repository({}, ["claude", "codex"]);
  must(await repo.install("tides"));
  expect(await repo.link()).toEqual([]);
  const codex = ".codex/agents/tides.toml";
  const text = repo.read(codex);
  fs.rmSync(repo.at(codex));
  await repo.pull();
  repo.write({ [codex]: text });
  expect(await repo.drift()).toEqual({});
});

it("shows new and broken files, and imports only the one that is asked for", async () => {
  const repo = await repository(tides);
  await repo.link();
  repo.write({
    ".claude/agents/winds.md": agentText("winds"),
    ".claude/agents/fog.md": agentText("fog"),
    ".claude/agents/bad.md": "---\nname: bad\ndescription: Never ends\n",
    ".claude/worktrees/w/.claude/agents/winds.md": agentText("winds"),
  });
  expect(await repo.pull({ paths: [".claude/agents/winds.md"] })).toMatchObject([
    { slug: "winds" },
  ]);
  expect(await repo.drift()).toEqual({
    ".claude/agents/fog.md": "new",
    ".claude/agents/bad.md": "unreadable",
  });
});

it("keeps files and designs when a folder is unlinked, and links it again without a copy", async () => {
  const repo = await repository(tides);
  await repo.link();
  must(await unlinkFolder(owner, { target: repo.target }));
  expect(must(await getStatus(owner, {})).targets[0]?.files).toEqual([]);
  repo.edit(TIDES, "UTC", "GMT");
  expect(await repo.link()).toMatchObject([{ slug: "tides", result: "updated" }]);
  expect((await draftOf("tides")).text).toBe(repo.read(TIDES));
});

it("shares its base with a plain import, whichever ran last", async () => {
  const repo = await repository(tides);
  await repo.link();
  await edit("tides", "UTC", "GMT");
  must(await repo.push("tides"));
  repo.edit(TIDES, "GMT", "BST");
  await importFrom(repo.at(TIDES));
  await edit("tides", "BST", "CET");
  expect(await repo.drift()).toEqual({ [TIDES]: "changed_in_studio" });
  expect(await db().conflict.count()).toBe(0);
});

it("takes a newer live version, and not an edited draft, as the change where nothing is linked", async () => {
  await addAgents("tides");
  await release("tides");
  const repo = await repository();
  must(await repo.install("tides"));
  await edit("tides", "UTC", "GMT");
  expect(await repo.drift()).toEqual({});
  await release("tides");
  const path = ".claude/agents/tides.md";
  expect(await repo.drift()).toEqual({ [path]: "changed_in_studio" });
  repo.edit(path, "tide tables", "charts");
  expect(await repo.drift()).toEqual({ [path]: "changed_in_both" });
  expect(must(await getDriftTexts(owner, { target: repo.target, slug: "tides", path }))).toEqual({
    base: agentText("tides"),
    disk: agentText("tides", "You read charts."),
    studio: agentText("tides").replace("UTC", "GMT"),
  });
});

it("reads nothing through a link that leaves the folder, nor any file that it does not list", async () => {
  const repo = await repository(tides);
  await repo.link();
  const outside = `${scratchFolder()}/agent.md`;
  fs.writeFileSync(outside, agentText("private"));
  fs.rmSync(repo.at(TIDES));
  fs.symlinkSync(outside, repo.at(TIDES));
  fs.symlinkSync(outside, repo.at("plugins/sea/agents/other.md"));
  expect(await repo.drift()).toEqual({ [TIDES]: "unreadable" });
  expect(await repo.pull()).toMatchObject([{ result: "refused" }]);
  const { target } = repo;
  expect(await getDriftTexts(owner, { target, path: "README.md" })).toMatchObject(
    refusal("not_found"),
  );
});

it("reports a folder that has gone, and goes on to the other targets", async () => {
  const [gone, there] = [await repository(), await repository(tides)];
  await gone.link();
  await there.link();
  fs.rmSync(gone.at("."), { recursive: true });
  const { targets } = must(await getStatus(owner, {}));
  expect(targets.map(({ error, files }) => error?.code ?? files.length).sort()).toEqual([
    1,
    "unavailable",
  ]);
});
